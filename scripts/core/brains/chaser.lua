-- Goes for the nearest foe and attacks it.
local ai = require("core.ai")

return ai.brain(function(_, actor, foe)
  local weapon = actor:find("weapon")
  local is_too_close = weapon and actor.at:distance(foe.at) < weapon.params.min_reach
  return ai.use_tactics(actor, foe)
    or ai.attack(actor, foe)
    or (is_too_close and ai.retreat(actor, foe.at) or not is_too_close and ai.approach(actor, foe.at))
end)
