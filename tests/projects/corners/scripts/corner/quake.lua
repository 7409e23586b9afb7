return require("core.actions").script({
  plan = function(_, action)
    local from = action:origin()
    action:strike_cells({ from + pell.cell(1, 0), from + pell.cell(2, 0) }, { area = true })
  end,
})
