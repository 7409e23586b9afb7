-- How the fight stands, in two numbers. The tactician looks at its ideas again when they change.
local space = require("core.space")

-- The phases of a fight, as bits.
local APART, ADJACENT, HURT, MOBBED = 1, 2, 4, 8

local stage = { HURT = HURT, MOBBED = MOBBED }

-- Up to this far from the foe, each distance is a situation of its own. Beyond it there is only near and far.
local CLOSE, FAR = 5, 9
-- It is mobbed if two foes are this near.
local MOB_RANGE = 2

---How badly the worst hurt of a side is hurt, in fifths of its health.
---@param side Side
---@return integer
local function wounds_of(side)
  local wounds = 0
  for index, health in ipairs(side.health) do
    wounds = math.max(wounds, math.floor(5 * (1 - health / side.full[index])))
  end
  return wounds
end

---What most often changes an action's worth: wounds, how near the foe is, and how many there are.
---@param sides Sides
---@return integer situation
---@return integer phases a coarser summary
function stage.of(sides)
  local distance, wounds = sides.distance, wounds_of(sides.allies)
  local range = distance <= CLOSE and distance or distance < FAR and FAR - 1 or FAR
  local phases = (distance > 1 and APART or ADJACENT) | (wounds >= 2 and HURT or 0)
  local second = sides.foes.actors[2]
  phases = phases | (second and space.distance(sides.allies.actors[1], second) <= MOB_RANGE and MOBBED or 0)
  return wounds_of(sides.foes) + 6 * wounds + 36 * range + 360 * #sides.foes.actors, phases
end

return stage
