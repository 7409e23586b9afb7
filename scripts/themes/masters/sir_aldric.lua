-- Knightly: he opens with the spear, closes in with the sword, and only ever walks forward.
local ai = require("core.ai")
local space = require("core.space")

-- A foe that gets this far away is met with the spear again.
local NEW_PASS = 4

return ai.brain(function(self, actor, foe)
  local params, state, distance = self.params, self.state, space.distance(actor, foe)
  state.closes_at = distance < NEW_PASS and (state.closes_at or pell.now() + params.patience) or nil
  local is_closing = distance == 1 or pell.now() >= (state.closes_at or math.huge)
  local wanted = is_closing and params.near_weapon or params.far_weapon
  return not actor:has(wanted) and actor:try("swap", { option = wanted })
    or ai.attack(actor, foe)
    or ai.approach(actor, foe.at)
end)
