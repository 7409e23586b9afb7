-- Keeps its distance from the nearest foe, and attacks from there.
local ai = require("core.ai")
local space = require("core.space")

local script = ai.brain(function(self, actor, foe)
  local is_too_close, retreats = space.distance(actor, foe) < self.params.distance, self.state.retreats or 0
  if is_too_close and retreats < self.params.retreats and ai.retreat(actor, foe:nearest(actor.at)) then
    self.state.retreats = retreats + 1
    return true
  end
  return ai.use_tactics(actor, foe) or ai.attack(actor, foe) or ai.engage(actor, foe)
end)

---Only an attack earns new retreats. Otherwise one that closes in or waits would go back and forth for ever.
---@param self Entity
---@param action Action
function script.on_acted(self, action)
  if action.strikes[1] or action:is("attack") then
    self.state.retreats = nil
  end
end

return script
