local actions = require("core.actions")

return actions.script({
  perform = function(_, action)
    if action.target ~= action.actor and action.target:stat("hp") < 35 then
      action.target.state.curse.strength = 1
    end
  end,
})
