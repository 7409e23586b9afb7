local actions = require("core.actions")

return actions.script({
  plan = function(_, action)
    return action.actor:stat("mana") > 0 and "it has mana already" or nil
  end,

  perform = function(_, action)
    action.actor:set_stat("mana", 10)
  end,
})
