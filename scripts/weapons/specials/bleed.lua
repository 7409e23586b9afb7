-- Every hit opens a wound.
local statuses = require("core.statuses")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if wield.is_own_strike(self, strike) then
      statuses.apply(strike.target, "weapons.bleeding", strike.attacker)
    end
  end,
}
