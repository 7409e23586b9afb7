-- A target is easier to hit for each other foe beside it. A strike tagged "unflanked" gains nothing.
local compass = require("core.compass")
local space = require("core.space")
local teams = require("core.teams")

---@param self Entity
---@param attacker Entity
---@return boolean
local function is_excepted(self, attacker)
  for _, team in ipairs(self.params.except) do
    if attacker:is("actor") and teams.of(attacker) == team then
      return true
    end
  end
  return false
end

return {
  priority = { on_any_strike = "late" },

  ---@param self Entity
  ---@param strike Strike
  on_any_strike = function(self, strike)
    if not strike:is("melee") or strike:is("unflanked") or is_excepted(self, strike.attacker) then
      return
    end
    for _, other in ipairs(teams.foes_near(strike.target, 1)) do
      local beside, own = space.nearest_cells(other, strike.target)
      if other ~= strike.attacker and space.adjacent(beside, own) then
        local is_behind = compass.eighths_between(beside - own, strike.direction) <= 1
        strike:add("attack", is_behind and self.params.behind or self.params.beside)
      end
    end
  end,
}
