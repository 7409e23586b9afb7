-- One rock holds ore. When it is worked out, another does.
local drills = require("themes.training.drills")
local mining = require("themes.training.mining")

---@param self Entity
local function move_ore(self)
  local others = {}
  for _, rock in ipairs(drills.cells_of("rock")) do
    for _, side in ipairs(rock ~= self.state.ore and pell.grid.neighbors(rock) or {}) do
      -- A rock that is walled in could never be worked.
      if not pell.grid.blocked(side, "wall") then
        others[#others + 1] = rock
        break
      end
    end
  end
  self.state.ore, self.state.swings = others[1] and pell.pick("ore", others) or self.state.ore, 0
end

return mining.script({
  started = move_ore,

  swung = function(self, rock)
    local state = self.state
    drills.judge(self, rock == state.ore, "barren rock")
    state.swings = state.swings + (rock == state.ore and 1 or 0)
    if state.swings >= self.params.swings then
      move_ore(self)
    end
  end,

  show = function(self, view)
    view:overlay({ cells = { self.state.ore }, color = "gold", glyph = "*", label = "Ore" })
  end,
})
