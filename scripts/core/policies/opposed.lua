-- Both sides roll. What the attack wins by is the strike's `margin`.
return {
  -- Before any handler, so that one which halves evasion sees all of it.
  priority = { on_any_strike = "first" },

  ---@param strike Strike
  on_any_strike = function(_, strike)
    local attacker, target = strike.attacker, strike.target
    if attacker:is("actor") then
      strike:set("attack", attacker:stat("melee") + attacker:stat("dexterity"))
    end
    strike:add("attack", strike.weapon and strike.weapon.params.attack or 0)
    strike:set("evasion", target:stat("evasion") + target:stat("dexterity"))
  end,

  ---@param self Entity
  ---@param strike Strike
  apply = function(self, strike)
    local attacker, target = strike.attacker, strike.target
    local attack = strike:get("attack") + pell.roll("hit", self.params.die, attacker)
    local evasion = strike:get("evasion") + pell.roll("hit", self.params.die, target)
    strike.margin = attack - evasion
    return strike.margin > 0 or (strike.margin == 0 and self.params.ties_hit)
  end,
}
