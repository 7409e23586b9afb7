-- A channel holds its actor's turn, so a plain move would wait for its end. This step comes at once and interrupts it.
local actions = require("core.actions")
local channel = require("core.channel")

return actions.script({
  plan = function(_, action)
    if action.actor.ready or not channel.current(action.actor) then
      return "there is nothing to break off"
    end
    action.path = { action.actor.at + action.direction }
  end,
})
