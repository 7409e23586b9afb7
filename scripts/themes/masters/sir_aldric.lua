-- Knightly: he lets the foe come onto his spear, draws his sword at close quarters, and only ever walks forward.
local ai = require("core.ai")
local space = require("core.space")

return ai.brain(function(self, actor, foe)
  local params = self.params
  local wanted = space.distance(actor, foe) > 1 and params.far_weapon or params.near_weapon
  self.state.advances_at = self.state.advances_at or pell.now() + params.patience
  return not actor:has(wanted) and actor:try("swap", { option = wanted })
    or ai.attack(actor, foe)
    or pell.now() >= self.state.advances_at and ai.approach(actor, foe.at)
end)
