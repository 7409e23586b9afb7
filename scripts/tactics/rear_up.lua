-- Marks the cells all round its owner, and strikes them after the wind-up. A brain uses it on two foes or more.
local actions = require("core.actions")
local space = require("core.space")
local teams = require("core.teams")

return actions.script({
  plan = function(_, action)
    action:strike_cells(space.around(action.actor))
  end,

  ---@param tactic Event
  on_tactic = function(_, tactic)
    if teams.foes_near(tactic.actor, 1)[2] then
      tactic.actor:try("rear_up")
    end
  end,
})
