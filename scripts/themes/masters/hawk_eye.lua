-- Precise: he never shoots twice from one cell, and keeps to the near edge of his band, which is wider than a pupil's.
local ai = require("core.ai")
local ammo = require("themes.ranged.ammo")
local bow = require("themes.ranged.bow")
local footwork = require("themes.masters.footwork")
local space = require("core.space")

return ai.brain(function(self, actor, foe)
  local distance, steps = space.distance(actor, foe), self.state.steps or 0
  local is_placed = steps > 0 and bow.band(actor, distance) == "optimal"
  if not is_placed and steps < self.params.steps and footwork.circle(actor, foe, actor:stat("optimal_from")) then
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
