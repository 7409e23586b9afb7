-- Pays for one more manager.
local actions = require("core.actions")
local training = require("themes.training.training")

return actions.script({
  options = training.options("manager"),

  plan = function(_, action)
    action.pool = "gold"
    action:set("cost", training.price(pell.definition("manager." .. action.option)))
  end,

  perform = function(_, action)
    local manager = pell.definition("manager." .. action.option)
    training.settle()
    training.rule().state.hired[manager.id] = training.hired(manager) + 1
    pell.log("{actor} hires a {name}.", { actor = action.actor, name = manager.name }, "gold")
  end,
})
