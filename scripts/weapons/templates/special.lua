-- A blow that heals whoever deals it.
local damage = require("core.damage")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if wield.is_special(strike) then
      damage.heal(strike.attacker, math.floor(strike.hurt.lost * self.params.share))
    end
  end,
}
