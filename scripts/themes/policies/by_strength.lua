-- The weapon's or spell's damage, raised by Strength.
local strikes = require("core.strikes")

return {
  ---@param strike Strike
  apply = function(_, strike)
    local attacker = strike.attacker
    strike:set("damage", strikes.roll(strike))
    if strike.weapon and not strike.weapon:is("natural") then
      -- It adds to what Strength gives. As a factor of its own, it would let Armed outgrow the other themes.
      strike:percent("damage", attacker:stat("equipment_effect") - 1, "strength")
    end
    strike:set("strength", attacker:stat("effective_strength"))
    -- An ability may lend or take Strength for this one blow.
    local lent = math.max(0, strike:get("strength")) - attacker:stat("effective_strength")
    strike:percent("damage", attacker:stat("strength_damage") + lent * attacker:stat("damage_per_strength"), "strength")
  end,
}
