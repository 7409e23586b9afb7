-- A step through the link underfoot. Where it leads to several cells, the command may say which.
local actions = require("core.actions")
local links = require("core.links")

return actions.script({
  plan = function(_, action)
    for _, exit in ipairs(pell.grid.links(action:origin())) do
      if exit == (action.cell or exit) then
        action.path = { links.arrival(exit) }
        return nil
      end
    end
    return action.cell and "no link leads there from here" or "there is no link here"
  end,
})
