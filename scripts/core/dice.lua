-- Dice that handlers have changed, and so may be fractions, negative or beyond all reason.
local dice = {}

-- The most that one roll can take.
local MOST_DICE, MOST_SIDES = 10000, 1000000000

---Rolls the numbers `dice` and `sides` of an event, as they stand now.
---@param stream string
---@param event Event
---@return integer
function dice.roll(stream, event)
  local count = math.max(0, math.min(MOST_DICE, math.floor(event:get("dice"))))
  local sides = math.max(0, math.min(MOST_SIDES, math.floor(event:get("sides"))))
  return pell.roll(stream, count, sides)
end

return dice
