-- Goes for the nearest foe and attacks it.
local ai = require("core.ai")

return ai.brain(function(_, actor, foe)
  return ai.use_tactics(actor, foe) or ai.attack(actor, foe) or ai.engage(actor, foe)
end)
