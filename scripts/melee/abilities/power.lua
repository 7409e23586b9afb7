-- Larger dice, and rarer critical hits.
return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike:is("melee") then
      strike:add("sides", self.params.sides)
      strike:add("crit_base", self.params.crit_base)
    end
  end,
}
