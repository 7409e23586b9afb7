return {
  on_attacked = function(self, strike)
    require("core.strikes").react(self, strike.attacker)
  end,
}
