-- Finding entities by kind or by cell, without a look at every one of them each time.
local cell = require("lua_api.cell")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local population = {}

---Up to this many entities are quicker to measure one by one than to look up on the grid.
local FEW <const> = 12

---By kind, by field and by a value: the instances whose field has another value, or false if they are not few, or if
---one covers several cells.
---@type table<string, table<string, table<any, Entity[]|false>>>
local groups = {}
population.groups = groups

local NOBODY = {}
local MOST_CELLS <const> = 4096
local cells_known = 0

---By the key of a cell, who stands on it, oldest first.
---@type table<integer, Entity[]>
population.on_cell = setmetatable({}, {
  __index = function(known, key)
    local ids = { raw.occupants(key) }
    cells_known = cells_known % MOST_CELLS + 1
    if cells_known == MOST_CELLS then
      for other in next, known do
        known[other] = nil
      end
    end
    known[key] = ids[1] and handle.from_ids(ids) or NOBODY
    return known[key]
  end,
})

---@param kind string
---@param field string
---@param value any
---@return Entity[]|false
local function find_unlike(kind, field, value)
  local found, is_quick = {}, true
  for _, other in ipairs(handle.from_ids(raw.of_kind(kind))) do
    if other.params[field] ~= value then
      found[#found + 1], is_quick = other, is_quick and #found < FEW and not other.large
    end
  end
  groups[kind] = groups[kind] or {}
  groups[kind][field] = groups[kind][field] or {}
  groups[kind][field][value] = is_quick and found
  return is_quick and found
end

---A number by which cells sort as `grid.within` has them.
---@param center Cell
---@param at Cell
---@return integer
local function rank(center, at)
  local across, down = math.abs(at.x - center.x), math.abs(at.y - center.y)
  return math.max(across, down) << 46 | math.min(across, down) << 32 | cell.key(at)
end

---Like `within`, but only the entities of a kind whose field has another value than this one, such as the actors of
---other teams. In a crowd, it takes no time over the rest.
---@param center Cell
---@param radius number
---@param kind string
---@param field string
---@param value string|number|boolean
---@return Entity[]
function population.within_unlike(center, radius, kind, field, value)
  local by_field = groups[kind]
  local by_value = by_field and by_field[field]
  -- With room for one, as growing a table is slow.
  local few, found = by_value and by_value[value], { nil } ---@type Entity[]|false|nil, Entity[]
  if few == nil then
    few = find_unlike(kind, field, value)
  end
  if not few or radius < 0 then
    for _, other in ipairs(handle.from_ids(raw.within(cell.key(center), radius))) do
      found[#found + 1] = other._info.kinds[kind] and other.params[field] ~= value and other or nil
    end
    return found
  end
  for index = 1, #few do
    local at = few[index].at
    if at and at:distance(center) <= radius then
      local place = #found
      while place > 0 and rank(center, found[place].at) > rank(center, at) do
        found[place + 1], place = found[place], place - 1
      end
      found[place + 1] = few[index]
    end
  end
  return found
end

return population
