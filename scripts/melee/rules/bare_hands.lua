-- A punch has its own dice and weight, and uses all of the attacker's Strength.
return {
  priority = { on_any_strike = "first" },

  ---@param self Entity
  ---@param strike Strike
  on_any_strike = function(self, strike)
    -- Fists that an actor has given figures of their own keep them.
    if strike.weapon and strike.weapon.params == pell.definition("core.fists").params then
      strike.written = self.params.damage
      strike:set("dice", self.params.damage.count)
      strike:set("sides", self.params.damage.sides)
      strike:add("damage", self.params.damage.flat)
      strike:add("weight", self.params.weight)
      strike:tag("uncapped")
    end
  end,
}
