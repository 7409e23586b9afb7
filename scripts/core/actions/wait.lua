-- Nothing, for as long as a step takes.
local actions = require("core.actions")

return actions.script({
  plan = function(_, action)
    action:tag("wait")
  end,
})
