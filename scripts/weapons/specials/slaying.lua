-- Far more damage against one kind of creature.
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if wield.is_own_strike(self, strike) and strike.target:is(self.params.prey) then
      strike:multiply("damage", self.params.multiplier)
    end
  end,
}
