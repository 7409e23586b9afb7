-- Stops one attack, and then needs time to be ready again.
local cooldowns = require("core.cooldowns")
local strikes = require("core.strikes")

return {
  display = cooldowns.display,

  ---@param self Entity
  ---@param strike Strike
  on_defend = function(self, strike)
    if cooldowns.is_ready(self) and strikes.can_react(self.owner) then
      cooldowns.start(self, self.params.cooldown)
      strike:cancel("the shield takes the blow")
    end
  end,
}
