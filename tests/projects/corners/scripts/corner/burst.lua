local space = require("core.space")

return require("core.actions").script({
  plan = function(_, action)
    action:strike_cells(space.area(action:origin(), 2), { area = true })
  end,
})
