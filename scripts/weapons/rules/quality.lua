-- A better weapon hits harder and recovers sooner.
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_any_scale = function(self, strike)
    if strike.weapon and strike.weapon.params.quality ~= 0 then
      strike:percent("damage", self.params.power * strike.weapon.params.quality, "quality")
    end
  end,

  ---@param self Entity
  ---@param action Action
  on_any_recover = function(self, action)
    local weapon = wield.weapon_of(action)
    if weapon and weapon.params.quality ~= 0 then
      action:percent("recovery", -self.params.speed * weapon.params.quality, "quality")
    end
  end,
}
