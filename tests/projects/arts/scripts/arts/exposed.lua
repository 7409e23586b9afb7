return require("core.statuses").script({
  on_incoming = function(_, blow)
    blow:multiply("amount", 4)
  end,
})
