local actions = require("core.actions")

return actions.script({
  plan = function(_, action)
    if action.cell:distance(action.actor.at) ~= 1 or pell.grid.blocked(action.cell, "body") then
      return "choose a free cell beside you"
    end
  end,

  perform = function(_, action)
    pell.spawn("wolf", action.cell, action.actor)
  end,
})
