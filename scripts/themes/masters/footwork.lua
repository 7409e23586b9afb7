-- How the masters step round a pupil.
local movement = require("core.movement")
local space = require("core.space")

local footwork = {}

---Takes the step that leaves an actor nearest to some distance from a foe that it can see. Of equals, it goes clockwise.
---@param actor Entity
---@param foe Entity
---@param distance number
---@return boolean
function footwork.circle(actor, foe, distance)
  local from, best, least = assert(actor.at), nil, math.huge
  for _, turn in ipairs({ 2, 1, 3, 0, 4, -3, -1, -2 }) do
    local direction = foe.at:toward(from):rotate(turn)
    local near, far = space.nearest_cells(actor, foe, from + direction)
    if near and far and space.sees(near, far) and not movement.refusal(actor, from + direction, "step") then
      local gap = math.abs(near:distance(far) - distance)
      best, least = gap < least and direction or best, math.min(gap, least)
    end
  end
  return best ~= nil and actor:try("move", { direction = best })
end

return footwork
