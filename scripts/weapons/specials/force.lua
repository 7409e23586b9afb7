-- Throws the target straight back.
local movement = require("core.movement")

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if strike.by == self then
      movement.push(strike.target, strike.direction, self.params.distance, strike.attacker)
    end
  end,
}
