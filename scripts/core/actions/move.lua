-- A step or, into a foe, a bump.
local actions = require("core.actions")
local teams = require("core.teams")

return actions.script({
  plan = function(_, action)
    local actor = action.actor
    local cell = actor.at + action.direction
    action.target = actor.large and teams.foes_in(actor, actor:cells(cell))[1] or teams.foe_at(actor, cell)
    if action.target then
      action:tag("attack")
    else
      action.path = { cell }
    end
  end,
})
