-- Puts a generated item in the actor's hands.
local actions = require("core.actions")
local equipment = require("core.equipment")

return actions.script({
  perform = function(_, action)
    local item = equipment.give(action.actor, pell.world:find("generator"):call("generate"))
    pell.log("{actor} finds {item}. {text}", { actor = action.actor, item = item, text = item.description }, "gold")
  end,
})
