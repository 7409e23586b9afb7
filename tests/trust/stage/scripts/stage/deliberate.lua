return {
  priority = { on_check = "last" },

  on_check = function(_, action)
    if action:is("attack") then
      action:add("wind_up", 700)
    end
  end,

  on_strike = function(_, strike)
    if strike.action and strike.action.marks then
      pell.flash(strike.at, "#010203")
    end
  end,
}
