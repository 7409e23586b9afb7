-- A kill carries on into the next foe, and so does that kill.
local chain = require("melee.chain")

return {
  ---@param self Entity
  ---@param strike Strike
  on_kill = function(self, strike)
    local foe = strike.action and strike:is("melee") and chain.foes(self, strike)[1]
    if foe then
      strike.action:follow_up(foe, { by = self })
    end
  end,
}
