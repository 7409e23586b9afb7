-- Arcane: she closes in through her spells, each from its own distance, and then draws off to begin again.
local ai = require("core.ai")
local channel = require("core.channel")
local footwork = require("themes.masters.footwork")
local space = require("core.space")

local SPELLS = { "beam", "bolt", "blast", "nova" }

return ai.brain(function(self, actor, foe)
  local params, state = self.params, self.state
  local charging, held = channel.current(actor)
  if charging then
    return held >= params.charge and actor:try("bolt", { phase = "release" })
  end
  local place, steps = state.place or 1, state.steps or 0
  local wanted = math.floor(params.far - (params.far - params.near) * (place - 1) / (#SPELLS - 1) + 0.5)
  local distance, spell = space.distance(actor, foe), SPELLS[place]
  if distance > wanted then
    return ai.approach(actor, foe.at)
  elseif distance < wanted and steps < params.steps and footwork.circle(actor, foe, wanted) then
    state.steps = steps + 1
    return true
  end
  state.place, state.steps = place % #SPELLS + 1, nil
  return actor:try(spell, { target = spell ~= "nova" and foe or nil, phase = spell == "bolt" and "begin" or nil })
end)
