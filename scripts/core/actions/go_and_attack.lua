-- Attacks a foe, after the shortest walk that brings it in reach.
local actions = require("core.actions")
local rounds = require("core.rounds")
local walks = require("core.walks")

return actions.script({
  plan = function(_, action)
    local actor = action.actor
    local steps = rounds.left(actor, "action_points") >= 1 and rounds.left(actor, "movement") or 0
    action.path = walks.to_strike(actor, { target = action.target, weapon = action.weapon }, steps) or {}
  end,
})
