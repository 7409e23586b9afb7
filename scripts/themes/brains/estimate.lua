-- What a brain expects of a blow, without rolling.
local estimate = {}

---Exact unless some dice are dropped. Sorted, the dice are taken to lie evenly over their sides.
---@param group Dice|DiceTerm
---@return number
local function mean_of_group(group)
  local first, last = 1 + (group.drop_lowest or 0), group.count - (group.drop_highest or 0)
  return (last - first + 1) * (group.sides * (first + last) / (group.count + 1) + 1) / 2
end

---@param dice Dice
---@param roller Entity whose stats they add
---@return number
function estimate.mean(dice, roller)
  local total = mean_of_group(dice) + dice.flat
  for _, term in ipairs(dice.more or {}) do
    total = total + (term.subtracted and -1 or 1) * (term.stat and roller:stat(term.stat) or mean_of_group(term))
  end
  return total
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
