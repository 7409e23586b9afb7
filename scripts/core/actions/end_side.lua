-- Ends the turns of everyone on the actor's team.
local actions = require("core.actions")
local rounds = require("core.rounds")
local teams = require("core.teams")

return actions.script({
  plan = function(_, action)
    action:tag("wait")
  end,

  perform = function(_, action)
    for _, other in ipairs(pell.entities("actor")) do
      if other ~= action.actor and other.ready and not teams.are_foes(action.actor, other) then
        rounds.end_turn(other)
      end
    end
  end,
})
