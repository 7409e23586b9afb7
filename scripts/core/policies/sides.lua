-- Strength makes the dice larger, as far as the weapon is heavy enough to use it.
local equipment = require("core.equipment")
local strikes = require("core.strikes")
local weight = require("core.weight")

return {
  ---@param self Entity
  ---@param strike Strike
  apply = function(self, strike)
    local weapon = strike.weapon
    strike:add("sides", strike:is("uncapped") and strike:get("strength") or weight.usable_strength(strike))
    if weapon and weapon.params.grips[2] and strike:is("melee") and equipment.grip(strike.attacker, weapon) == 2 then
      strike:add("sides", self.params.both_hands)
    end
    strike:set("damage", strikes.roll(strike))
  end,
}
