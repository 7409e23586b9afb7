-- Goes for the nearest foe and attacks it.
local ai = require("core.ai")
local equipment = require("core.equipment")

return ai.brain(function(_, actor, foe)
  local weapon = equipment.weapon(actor)
  local is_too_close = weapon and actor.at:distance(foe.at) < weapon.params.min_reach
  return ai.use_tactics(actor, foe)
    or ai.attack(actor, foe)
    or (is_too_close and ai.retreat(actor, foe.at) or not is_too_close and ai.approach(actor, foe.at))
end)
