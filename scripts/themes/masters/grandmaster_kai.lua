-- Hit and run: he darts in, lands a few blows, and gets clear.
local ai = require("core.ai")

return ai.brain(function(self, actor, foe)
  local state = self.state
  if (state.retreats or 0) > 0 then
    state.retreats = state.retreats - 1
    local away = foe.at:toward(actor.at --[[@as Cell]])
    if actor:try("sprint", { direction = away }) or ai.retreat(actor, foe.at) then
      return true
    end
  end
  if not ai.attack(actor, foe) then
    return ai.approach(actor, foe.at)
  end
  state.blows = (state.blows or 0) + 1
  if state.blows >= self.params.blows then
    state.blows, state.retreats = 0, self.params.retreats
  end
  return true
end)
