-- What a brain expects of a blow, without rolling.
local estimate = {}

---@param dice Dice
---@return number
function estimate.mean(dice)
  return dice.count * (dice.sides + 1) / 2 + dice.flat
end

---What is left of some damage after a foe's armour.
---@param damage number
---@param foe Entity
---@param penetration number
---@return number
function estimate.past_armor(damage, foe, penetration)
  return math.max(1, damage - foe:stat("armor") * (1 - penetration))
end

return estimate
