-- Maims the target for good.
local statuses = require("core.statuses")
local wield = require("weapons.wield")

return {
  ---@param strike Strike
  on_hit = function(_, strike)
    if wield.is_special(strike) then
      statuses.apply(strike.target, "weapons.dismembered", strike.attacker)
    end
  end,

  ---@param foe Entity
  is_wasted_on = function(_, foe)
    return foe:has("dismembered")
  end,
}
