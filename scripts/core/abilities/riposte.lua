-- Strikes back at whoever attacks in melee.
local strikes = require("core.strikes")

return {
  ---@param self Entity
  ---@param strike Strike
  on_attacked = function(self, strike)
    if strike:is("melee") then
      strikes.react(self, strike.attacker)
    end
  end,
}
