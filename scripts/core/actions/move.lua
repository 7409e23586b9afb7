-- A step or, into a foe, a bump.
local actions = require("core.actions")
local teams = require("core.teams")

return actions.script({
  plan = function(_, action)
    local cell = action.actor.at + action.direction
    action.target = teams.foe_at(action.actor, cell)
    if action.target then
      action:tag("attack")
    else
      action.path = { cell }
    end
  end,
})
