return require("core.statuses").script({
  on_strike = function(_, strike)
    strike:multiply("damage", 2)
  end,
})
