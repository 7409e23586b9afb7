return require("core.actions").script({
  plan = function(_, action)
    action:strike_cells(pell.grid.neighbors(action:origin()))
  end,
})
