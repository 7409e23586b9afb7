-- Charms a foe that is in sight.
local actions = require("core.actions")
local space = require("core.space")
local statuses = require("core.statuses")
local teams = require("core.teams")

return actions.script({
  plan = function(self, action)
    return not teams.are_foes(action.actor, action.target) and "that is no foe"
      or space.spell_refusal(action.actor, select(2, action:nearest_cells()), self.params.range)
  end,

  perform = function(_, action)
    statuses.apply(action.target, "charmed", action.actor)
  end,
})
