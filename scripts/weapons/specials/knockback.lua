-- Every hit drives the target back.
local movement = require("core.movement")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if wield.is_own_strike(self, strike) then
      movement.push(strike.target, strike.direction, self.params.distance, strike.attacker)
    end
  end,
}
