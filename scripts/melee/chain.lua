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
  local circle = actor.at and space.circle(actor, actor:nearest(kill.at) + kill.direction) or {}
  for turn = 1, #circle do
    cells[turn] = circle[-turn % #circle + 1]
  end
  for _, foe in ipairs(teams.foes_in(actor, cells)) do
    if space.touch(actor, foe) and (foe:has("alert") or not ability.params.spares_unaware) then
      foes[#foes + 1] = foe
    end
  end
  return foes
end

return chain
