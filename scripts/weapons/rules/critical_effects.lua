-- A weapon's critical effect: on a critical hit or, where there are none, on a target that is off its guard.
local statuses = require("core.statuses")

return {
  -- Judged before the strike itself stuns or wakes its target.
  priority = { on_any_strike = "first" },

  ---@param self Entity
  ---@param strike Strike
  on_any_strike = function(self, strike)
    if strike.weapon and strike.weapon.params.critical_status and pell.world:has("crit_policy.none") then
      for _, opening in ipairs(self.params.openings) do
        strike.finds_opening = strike.finds_opening or strike.target:has(opening)
      end
    end
  end,

  ---@param strike Strike
  on_any_hit = function(_, strike)
    local effect = (strike.critical or strike.finds_opening) and strike.weapon and strike.weapon.params.critical_status
    if effect then
      statuses.apply(strike.target, effect, strike.attacker)
    end
  end,
}
