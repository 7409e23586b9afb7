-- Critical hits come by chance, and multiply the damage.
return {
  ---@param self Entity
  ---@param strike Strike
  apply = function(self, strike)
    strike:set("crit_chance", self.params.chance)
    strike.critical = pell.chance("crit", strike:get("crit_chance"))
    if strike.critical then
      strike:set("crit_multiplier", self.params.multiplier)
      strike:multiply("damage", strike:get("crit_multiplier"))
    end
  end,
}
