-- A hit with this weapon may stun.
local statuses = require("core.statuses")

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if strike.weapon == self.host and pell.chance("stun", self.params.chance) then
      statuses.apply(strike.target, { is = "core.stunned", duration = self.params.duration }, strike.attacker)
    end
  end,
}
