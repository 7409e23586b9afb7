-- Keeps its distance from the nearest foe, and attacks from there.
local ai = require("core.ai")

return ai.brain(function(self, actor, foe)
  local is_too_close, retreats = actor.at:distance(foe.at) < self.params.distance, self.state.retreats or 0
  if is_too_close and retreats < self.params.retreats and ai.retreat(actor, foe.at) then
    self.state.retreats = retreats + 1
    return true
  end
  local has_attacked = ai.use_tactics(actor, foe) or ai.attack(actor, foe)
  -- Closing in earns no new retreats, or one with a short reach would go back and forth for ever.
  if not has_attacked and ai.approach(actor, foe.at) then
    return true
  end
  self.state.retreats = nil
  return has_attacked
end)
