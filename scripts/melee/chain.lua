-- Whom to turn on after a kill.
local space = require("core.space")
local teams = require("core.teams")

local chain = {}

---The foes that an ability's owner could strike next: those beside it, anticlockwise from where its victim stood.
---@param ability Entity
---@param kill Strike
---@return Entity[]
function chain.foes(ability, kill)
  local actor, cells, foes = ability.owner, {}, {}
  for turn = 1, actor.at and 8 or 0 do
    cells[turn] = actor:nearest(kill.at) + kill.direction:rotate(-turn)
  end
  for _, foe in ipairs(teams.foes_in(actor, cells)) do
    if space.touch(actor, foe) and (foe:has("alert") or not ability.params.spares_unaware) then
      foes[#foes + 1] = foe
    end
  end
  return foes
end

return chain
