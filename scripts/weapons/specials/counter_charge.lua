-- Strikes first at a foe that lunges or charges.
local strikes = require("core.strikes")

return {
  -- Late, so that the attacker's abilities have tagged the strike.
  priority = { on_targeted = "late" },

  ---@param self Entity
  ---@param strike Strike
  on_targeted = function(self, strike)
    if strike:is("lunge") or strike:is("charge") then
      strikes.react(self, strike.attacker)
    end
  end,
}
