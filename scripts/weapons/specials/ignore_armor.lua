-- Every blow finds a gap in the armour.
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if wield.is_own_strike(self, strike) then
      strike:add("penetration", self.params.share)
    end
  end,
}
