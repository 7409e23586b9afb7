-- Several steps in a straight line, in the time of one.
local actions = require("core.actions")

return actions.script({
  plan = function(self, action)
    for step = 1, self.params.distance do
      action.path[step] = action.actor.at + action.direction * step
    end
  end,
})
