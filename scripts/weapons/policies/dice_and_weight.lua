-- The dice, plus the weapon's weight or the wielder's Strength, whichever is less.
local handling = require("weapons.handling")
local strikes = require("core.strikes")

return {
  ---@param strike Strike
  apply = function(_, strike)
    strike:set("damage", strikes.roll(strike))
    if strike.weapon then
      strike:set("strength", handling.strength(strike.attacker, strike.weapon))
      strike:add("damage", math.min(strike.weapon.params.weight, strike:get("strength")))
    end
  end,
}
