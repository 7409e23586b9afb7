-- Fights until it is badly hurt, and after that only if it is cornered. The first preference that works takes the turn.
local ai = require("core.ai")

return ai.brain(function(self, actor, foe)
  if actor:stat("hp") < actor:stat("max_hp") * self.params.flees_below then
    return ai.retreat(actor, foe.at) or ai.attack(actor, foe)
  end
  return ai.use_tactics(actor, foe) or ai.attack(actor, foe) or ai.approach(actor, foe.at)
end)
