local actions = require("core.actions")
local statuses = require("core.statuses")

return actions.script({
  perform = function(_, action)
    statuses.apply(action.actor, "exposed")
  end,
})
