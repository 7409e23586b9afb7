-- Asks whether to stop a blow that is about to land.
local cooldowns = require("core.cooldowns")
local reactions = require("core.reactions")

return {
  display = cooldowns.display,

  ---@param self Entity
  ---@param strike Strike
  on_defend = function(self, strike)
    if reactions.take(self, "{attacker} is about to hit {target}. Block with the shield?", strike) then
      strike:cancel("a raised shield")
    end
  end,
}
