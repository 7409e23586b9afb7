-- Whoever steps up is hit first, so it waits a moment for a foe that is one step away.
local ai = require("core.ai")
local space = require("core.space")

return ai.brain(function(self, actor, foe)
  local waited = self.state.waited or 0
  if ai.use_tactics(actor, foe) or ai.attack(actor, foe) then
    self.state.waited = nil
    return true
  elseif space.distance(actor, foe) == 2 and waited < self.params.patience then
    self.state.waited = waited + 1
    return ai.wait(actor)
  end
  return ai.approach(actor, foe.at)
end)
