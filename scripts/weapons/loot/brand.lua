-- An element: it tags the weapon's damage, and inflicts its effect on any target that is not immune.
local statuses = require("core.statuses")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if wield.is_own_strike(self, strike) then
      strike:tag(self.params.element)
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if wield.is_own_strike(self, strike) and (strike.target.params.resists[self.params.element] or 0) < 1 then
      statuses.apply(strike.target, self.params.effect, strike.attacker)
    end
  end,
}
