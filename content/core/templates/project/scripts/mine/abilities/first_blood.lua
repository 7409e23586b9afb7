-- More damage against a foe that is still unhurt.
return {
  on_strike = function(self, strike)
    if strike.target:stat("hp") == strike.target:stat("max_hp") then
      strike:percent("damage", self.params.bonus)
    end
  end,
}
