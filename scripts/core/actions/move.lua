-- A step or, into a foe, a bump.
local actions = require("core.actions")
local teams = require("core.teams")

return actions.script({
  plan = function(_, action)
    local foe = teams.foe_ahead(action.actor, action.direction --[[@as Cell]])
    if foe then
      action.target = foe
      action:tag("attack")
    else
      action.path = { action.actor.at + action.direction }
    end
  end,
})
