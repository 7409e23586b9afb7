-- Critical hits take less margin.
return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike:is("melee") then
      strike:add("crit_base", self.params.crit_base)
    end
  end,
}
