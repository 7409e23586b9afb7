-- Changes between one hand and two.
local actions = require("core.actions")
local equipment = require("core.equipment")

return actions.script({
  plan = function(_, action)
    if not (action.weapon and action.weapon.params.grips[2]) then
      return "the weapon has only one grip"
    end
  end,

  perform = function(_, action)
    local actor = action.actor
    actor.state.grip = 3 - equipment.grip(actor)
    pell.log(actor.state.grip == 2 and "{actor} grips {weapon} in both hands." or "{actor} frees a hand.", action)
    equipment.arrange(actor, nil, true)
  end,
})
