return require("core.actions").script({
  plan = function(_, action)
    action:strike_cells(pell.grid.radius(action.cell, 1), { area = true })
  end,
})
