-- Walks, and pushes one box at a time.
local function box_at(cell)
  local occupant = pell.grid.occupants(cell)[1]
  return occupant and occupant:is("box") and occupant or nil
end

return {
  created = function(self)
    self:delay(0)
  end,

  check = function(self, command)
    local ahead = self.at + command.direction
    if pell.grid.blocked(box_at(ahead) and ahead + command.direction or ahead, "solid") then
      return "the way is blocked"
    end
  end,

  run = function(self, command)
    local ahead = self.at + command.direction
    local box = box_at(ahead)
    pell.grid.relocate({ self, box }, { ahead, box and ahead + command.direction })
    self:delay(self.params.pace)
    if box then
      self:add_stat("pushes", 1)
      pell.emit("pushed")
    end
  end,
}
