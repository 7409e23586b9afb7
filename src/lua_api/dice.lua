-- Rolling dice that were written in YAML.
local access = require("lua_api.access")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local dice = {}

---A further part of a sum of dice: more dice, or a stat.
---@class DiceTerm
---@field count integer
---@field sides integer
---@field drop_lowest integer? how many of the dice do not count, as the 1 of `4d6dl1` or `2d20kh1`
---@field drop_highest integer? the same for `2d20kl1`
---@field stat string? in place of dice
---@field subtracted boolean?

---Dice such as `2d6+1`. `count` and `sides` are those of the first group of dice.
---@class Dice
---@field count integer
---@field sides integer
---@field flat integer added to the roll, as the 1 of `2d6+1`
---@field drop_lowest integer? how many of the dice do not count, as the 1 of `4d6dl1` or `2d20kh1`
---@field drop_highest integer? the same for `2d20kl1`
---@field more DiceTerm[]? the rest of a sum such as `1d8+2d6+strength`

---@param stream string
---@param term DiceTerm
---@param roller Entity?
---@return number
local function value_of(stream, term, roller)
  local sign = term.subtracted and -1 or 1
  if not term.stat then
    return sign * access.write.roll(stream, term.count, term.sides, term.drop_lowest, term.drop_highest)
  end
  local running = dispatch.context().entity
  roller = roller or running and running.owner or nil
  if not roller then
    error(("these dice add `%s`; say whose, as in `pell.roll(stream, dice, actor)`"):format(term.stat), 0)
  end
  local amount = sign * handle.checked(roller):stat(term.stat)
  if dispatch.tracing then
    raw.note_stat(stream, term.stat, amount)
  end
  return amount
end

---@param stream string
---@param written Dice
---@param roller Entity? whose stats they add
---@return integer
function dice.roll(stream, written, roller)
  local total, more = written.flat, written.more
  if written.count ~= 0 or not more then
    total = total + access.write.roll(stream, written.count, written.sides, written.drop_lowest, written.drop_highest)
  end
  if more then
    for _, term in ipairs(more) do
      total = total + value_of(stream, term, roller)
    end
  end
  return total
end

return dice
