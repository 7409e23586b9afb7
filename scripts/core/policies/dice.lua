-- The strike's dice, as rolled.
local strikes = require("core.strikes")

return {
  ---@param strike Strike
  apply = function(_, strike)
    strike:set("damage", strikes.roll(strike))
  end,
}
