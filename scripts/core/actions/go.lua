-- Walks to a cell by the shortest way, as far as the turn's movement allows.
local actions = require("core.actions")
local rounds = require("core.rounds")
local walks = require("core.walks")

return actions.script({
  plan = function(_, action)
    local actor, cell = action.actor, action.cell --[[@as Cell]]
    local obstacle = walks.known_obstacle(actor, cell)
    if obstacle then
      return obstacle.name .. " is in the way"
    end
    local path = walks.to_cell(actor, cell, rounds.left(actor, "movement"))
    if not (path and path[1]) then
      return path and "it is there already" or "that is out of range"
    end
    action.path = path
  end,
})
