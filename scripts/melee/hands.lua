-- How a weapon is being held.
local equipment = require("core.equipment")

local hands = {}

---How many hands an actor has on a melee weapon. Fists, teeth and bows count as none.
---@param actor Entity
---@param weapon Entity?
---@return integer
function hands.on(actor, weapon)
  return weapon and not weapon:is("natural") and not weapon:is("ranged") and equipment.grip(actor, weapon) or 0
end

return hands
