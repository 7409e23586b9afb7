-- The weapons that fit in an actor's slots.
local equipment = require("core.equipment")

local rack = {}

---@param actor Entity
---@return Entity[] weapons oldest first
function rack.weapons(actor)
  local carried = equipment.carried(actor, "weapon")
  return table.move(carried, 1, math.min(#carried, math.floor(actor:stat("weapon_slots"))), 1, {})
end

---@param actor Entity
---@param weapon Entity
---@return boolean
function rack.holds(actor, weapon)
  for _, held in ipairs(rack.weapons(actor)) do
    if held == weapon then
      return true
    end
  end
  return false
end

return rack
