-- Puts off the target's next turn.
local statuses = require("core.statuses")

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if strike.by == self then
      statuses.apply(strike.target, { is = "core.stunned", duration = self.params.duration }, strike.attacker)
    end
  end,
}
