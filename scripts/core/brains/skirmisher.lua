-- Keeps its distance from the nearest foe, and attacks from there.
local ai = require("core.ai")

return ai.brain(function(self, actor, foe)
  local is_too_close, retreats = actor.at:distance(foe.at) < self.params.distance, self.state.retreats or 0
  if is_too_close and retreats < self.params.retreats and ai.retreat(actor, foe.at) then
    self.state.retreats = retreats + 1
    return true
  end
  self.state.retreats = nil
  return ai.use_tactics(actor, foe) or ai.attack(actor, foe) or (not is_too_close and ai.approach(actor, foe.at))
end)
