-- One more damage die against a foe that has not noticed you. The blow alerts it, so each foe gives one.
return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike:is("melee") and not strike.target:has("alert") then
      strike:add("dice", self.params.dice)
    end
  end,
}
