-- For measuring: each seed starts the fight from other cells, and in another order.
local teams = require("core.teams")

---@param actor Entity
local function scatter(actor)
  local cells = {}
  for _, cell in ipairs(pell.grid.flood(actor.at, { blocked_by = "wall", corners = "wall" })) do
    if not (pell.grid.blocked(cell, "body") or teams.foes_near(actor, 1, cell)[1]) then
      cells[#cells + 1] = cell
    end
  end
  actor:place(cells[1] and pell.pick("start", cells) or actor.at)
end

return {
  ---@param self Entity
  created = function(self)
    -- Deferred, as the scenario's actors are made after its rules.
    pell.defer(function()
      for _, actor in ipairs(pell.entities("actor")) do
        if actor.at then
          scatter(actor)
          actor:delay(pell.roll("stagger", 1, self.params.stagger) - 1)
        end
      end
    end)
  end,
}
