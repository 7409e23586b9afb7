-- What a weapon asks of its wielder.
local equipment = require("core.equipment")
local fields_of = require("weapons.fields_of")

local handling = {}

---The Strength that an actor brings to a weapon, with its present grip.
---@param actor Entity
---@param weapon Entity
---@return number
function handling.strength(actor, weapon)
  local strength = actor:stat("strength")
  if equipment.grip(actor, weapon) == 2 then
    return math.floor(strength * actor:stat("two_hand_boost"))
  end
  return strength
end

---@param weapon Entity
---@return number
function handling.requirement(weapon)
  return math.max(0, weapon.params.weight + weapon.params.strength_offset)
end

---How long a strong enough wielder takes to recover from a plain attack, going by the weapon's fields alone.
---@param weapon Definition|Entity
---@return number ticks
function handling.recovery(weapon)
  local policy, quality = pell.definition("weapons.by_weight").params, pell.definition("weapons.quality").params
  local ticks = policy.base + policy.per_weight * weapon.params.weight
  for _, moveset in ipairs(weapon.params.movesets) do
    if pell.definition(moveset):is("heft") then
      ticks = ticks * fields_of(moveset).recovery_multiplier
    end
  end
  return ticks * (1 - quality.speed * weapon.params.quality)
end

return handling
