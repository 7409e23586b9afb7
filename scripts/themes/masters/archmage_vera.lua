-- Arcane: the distance picks the spell.
local ai = require("core.ai")
local channel = require("core.channel")
local space = require("core.space")

return ai.brain(function(self, actor, foe)
  local params, distance = self.params, space.distance(actor, foe)
  local charging, held = channel.current(actor)
  if charging then
    return (held >= params.charge or distance <= params.near) and actor:try("bolt", { phase = "release" })
  elseif distance <= params.near then
    return actor:try("nova") or actor:try("bolt", { target = foe }) or ai.retreat(actor, foe.at)
  end
  return distance >= params.far and actor:try("beam", { target = foe })
    or actor:try("bolt", { target = foe, phase = "begin" })
    or ai.approach(actor, foe.at)
end)
