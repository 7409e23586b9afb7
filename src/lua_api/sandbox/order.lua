-- `next`, `pairs` and `table.sort`, in an order that is the same on every run. Lua's own orders depend on addresses
-- and on the clock.
local kinds = require("lua_api.protection").kinds
local raw = require("lua_api.raw")
local scratch = require("lua_api.sandbox.scratch")
local views = require("lua_api.views")

local next, type, rawget, sort, view_metas = next, type, rawget, table.sort, views.metas

local order = {}

---Fewer items than this are not worth a call to charge for.
local FEW <const> = 32
local RANKS = { number = 1, string = 2, boolean = 3, entity = 4, cell = 5 }
local NO_ORDER = "these keys have no stable order; use numbers, text, entities, cells or objects with a metatable"

---A table's keys in order and, by each key, its place.
---@class (private) Order
---@field keys any[]
---@field places table<any, integer>

---For each table that a script has given a metatable, how many had one before it.
---@type table<table, integer>
local ages, objects = setmetatable({}, { __mode = "k" }), 0

---@param object table
function order.note_object(object)
  if not ages[object] then
    ages[object], objects = objects, objects + 1
  end
end

---@param key any
---@return integer rank
---@return any within_rank nil if it has no order
local function place_of(key)
  local rank = RANKS[type(key)] or RANKS[kinds[key]]
  if rank then
    return rank, rank == 4 and key.id or rank == 5 and key._key or key == true and 1 or key or 0
  elseif ages[key] then
    return 6, ages[key]
  end
  local about = type(key) == "function" and debug.getinfo(key, "S")
  return about and 7 or 8, about and string.format("%s:%9d", about.source, about.linedefined) or nil
end

---@return boolean
local function precedes(a, b)
  local rank_a, value_a = place_of(a)
  local rank_b, value_b = place_of(b)
  if rank_a == rank_b and value_a == value_b and not rawequal(a, b) then
    error(NO_ORDER, 0)
  end
  return rank_a < rank_b or (rank_a == rank_b and value_a ~= value_b and value_a < value_b)
end

---@param contents table
---@return Order
local function order_of(contents)
  local keys, places, count, kind, is_sequence = {}, {}, 0, nil, true
  for key in next, contents do
    count = count + 1
    keys[count], is_sequence = key, is_sequence and key == count
    kind = (kind == nil or kind == type(key)) and type(key)
  end
  if count > FEW then
    raw.spend(count * 4)
  end
  if not is_sequence then
    sort(keys, kind ~= "string" and kind ~= "number" and precedes or nil)
  end
  for place = 1, count do
    places[keys[place]] = place
  end
  return { keys = keys, places = places }
end

---The table whose raw keys a script sees. Those of an entity or a cell are the engine's own.
---@param value any
---@param caller string
---@return table
function order.contents(value, caller)
  if type(value) ~= "table" then
    error(("bad argument #1 to '%s' (table expected, got %s)"):format(caller, type(value)), 0)
  end
  return RANKS[kinds[value]] and {} or view_metas[value] and views.contents(value) or value
end

---The place after which a key would come, had it not been removed.
---@param keys any[]
---@param removed any
---@return integer
local function place_before(keys, removed)
  local place = 0
  while keys[place + 1] ~= nil and precedes(keys[place + 1], removed) do
    place = place + 1
  end
  return place
end

---@param value table
---@param after any
---@return any key
---@return any item
function order.next(value, after)
  local contents, known = order.contents(value, "next"), scratch.orders[value]
  if after == nil and next(contents) == nil then
    return nil
  elseif after == nil or not known then
    known = order_of(contents)
    scratch.orders[value], scratch.is_used = known, true
  end
  local keys = known.keys
  for place = 1 + (after == nil and 0 or known.places[after] or place_before(keys, after)), #keys do
    local item = rawget(contents, keys[place])
    if item ~= nil then
      -- Through a read-only view, so that the tables within it are read-only too.
      return keys[place], contents ~= value and value[keys[place]] or item
    end
  end
  return nil
end

---@param value any
---@return function
---@return any
---@return any
function order.pairs(value)
  local meta = debug.getmetatable(value)
  local own = meta and rawget(meta, "__pairs")
  if own then
    local step, state, first = own(value)
    return step, state, first
  end
  order.contents(value, "for iterator")
  return order.next, value, nil
end

---@return boolean
local function is_less(a, b)
  return a < b
end

---A merge sort, so equal items keep their order.
---@param list any[]
---@param comes_first (fun(a: any, b: any): any)?
function order.sort(list, comes_first)
  local count = #list
  if count > FEW then
    raw.spend(count * 16.0)
  end
  local from, to, width = table.move(list, 1, count, 1, {}), {}, 1
  comes_first = comes_first or is_less
  while width < count do
    for start = 1, count, 2 * width do
      local left, middle, last = start, start + width, math.min(start + 2 * width - 1, count)
      local right = middle
      for place = start, last do
        if right <= last and (left == middle or comes_first(from[right], from[left])) then
          to[place], right = from[right], right + 1
        else
          to[place], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  table.move(from, 1, count, 1, list)
end

return order
