-- A step through the link underfoot. Where it leads to several cells, the command may say which.
local actions = require("core.actions")
local links = require("core.links")

return actions.script({
  plan = function(_, action)
    local actor = action.actor
    for _, exit in ipairs(links.exits(actor, action:origin())) do
      if actor:nearest(exit, action.cell or exit) == exit then
        action.path = { links.arrival(actor, exit) }
        return nil
      end
    end
    return action.cell and "no link leads there from here" or "there is no link here"
  end,
})
