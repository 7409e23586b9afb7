-- Precise: he shoots from the optimal band, and from elsewhere only when he cannot get there.
local ai = require("core.ai")
local ammo = require("themes.ranged.ammo")
local bow = require("themes.ranged.bow")
local space = require("core.space")

return ai.brain(function(self, actor, foe)
  local distance, steps = space.distance(actor, foe), self.state.steps or 0
  if distance < actor:stat("optimal_from") and steps < self.params.steps and ai.retreat(actor, foe.at) then
    self.state.steps = steps + 1
    return true
  elseif distance > actor:stat("optimal_to") or not actor:can("attack", { target = foe }) then
    return ai.approach(actor, foe.at)
  end
  self.state.steps = nil
  local arrow, loaded = bow.is_moving(actor, foe) and "tracking" or "standard", ammo.loaded(actor)
  if loaded and not loaded:is(arrow) then
    actor:try(arrow)
  end
  return ai.attack(actor, foe)
end)
