-- Puts down a named item, or else the weapon in hand.
local actions = require("core.actions")
local equipment = require("core.equipment")

return actions.script({
  options = function(_, actor)
    return (equipment.words(actor))
  end,

  plan = function(_, action)
    action.item = select(2, equipment.words(action.actor))[action.option] or action.weapon
    if not action.item or action.item:is("natural") then
      return "it holds nothing"
    end
    return pell.emit("can_drop", { actor = action.actor, item = action.item }).cancelled
  end,

  perform = function(_, action)
    pell.log("{actor} drops {item}.", action)
    equipment.drop(action.item, action:origin())
  end,
})
