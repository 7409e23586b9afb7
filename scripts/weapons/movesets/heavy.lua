-- Trades speed for damage.
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if wield.is_own_strike(self, strike) then
      strike:multiply("damage", self.params.multiplier)
    end
  end,

  ---@param self Entity
  ---@param action Action
  on_recover = function(self, action)
    if wield.is_own_attack(self, action) then
      action:multiply("recovery", self.params.recovery_multiplier)
    end
  end,
}
