-- Takes the newest item underfoot.
local actions = require("core.actions")
local equipment = require("core.equipment")

return actions.script({
  plan = function(_, action)
    for _, cell in ipairs(action.actor:cells()) do
      for _, occupant in ipairs(pell.grid.occupants(cell)) do
        action.item = occupant:is("item") and occupant or action.item
      end
    end
    if not action.item then
      return "there is nothing here"
    end
    return pell.emit("can_carry", { actor = action.actor, item = action.item }).cancelled
  end,

  perform = function(_, action)
    pell.log("{actor} picks up {item}.", action)
    equipment.give(action.actor, action.item)
  end,
})
