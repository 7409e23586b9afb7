-- Nothing hurts its owner, who hurts nothing either.
return require("core.statuses").script({
  on_incoming = function(_, blow)
    blow:cancel("it has withdrawn")
  end,

  on_strike = function(_, strike)
    strike:cancel("it has withdrawn")
  end,
})
