-- Dice that handlers have changed, and so may be fractions, negative or beyond all reason.
local dice = {}

-- The most that one roll can take.
local MOST_DICE, MOST_SIDES = 10000, 1000000000

---@param number number
---@param most integer
---@return number
local function whole_up_to(number, most)
  return number < 0 and 0 or number > most and most or number // 1 | 0
end

---Rolls the numbers `dice` and `sides` of an event, as they stand now.
---@param stream string
---@param event Event
---@param written Dice? those that the two numbers came from. All of them but their `flat` is rolled too
---@param roller Entity? whose stats they add
---@return integer
function dice.roll(stream, event, written, roller)
  local count, sides = whole_up_to(event:get("dice"), MOST_DICE), whole_up_to(event:get("sides"), MOST_SIDES)
  if not (written and (written.more or written.drop_lowest or written.drop_highest)) then
    return pell.roll(stream, count, sides)
  end
  local changed = { count = count, sides = sides, flat = 0, more = written.more }
  changed.drop_lowest, changed.drop_highest = written.drop_lowest, written.drop_highest
  return pell.roll(stream, changed, roller)
end

---As a designer writes them, such as "2d6+1".
---@param written Dice
---@return string
function dice.show(written)
  local text, terms = "", { written, table.unpack(written.more or {}) } ---@type string, table[]
  for _, term in ipairs(terms) do
    local dropped = term.drop_lowest and "dl" .. term.drop_lowest or term.drop_highest and "dh" .. term.drop_highest
    local body = term.stat or term.count > 0 and ("%dd%d%s"):format(term.count, term.sides, dropped or "")
    text = body and text .. (term.subtracted and "-" or "+") .. body or text
  end
  text = (written.flat ~= 0 or text == "") and text .. ("%+g"):format(written.flat) or text
  return (text:gsub("^%+", ""))
end

return dice
