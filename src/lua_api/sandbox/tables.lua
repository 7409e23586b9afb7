-- The `table` library and the raw functions. They respect what is read-only, and pay for long lists.
local order = require("lua_api.sandbox.order")
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")
local views = require("lua_api.views")

local kinds, view_metas, type = protection.kinds, views.metas, type
local insert, remove, move = table.insert, table.remove, table.move

local tables = {}

---Moving fewer items than this is not worth a call to charge for.
local FEW <const> = 64

---Before items are shifted along a list.
---@param list any
---@param place any
local function prepare(list, place)
  protection.check_list(list)
  if place and #list > FEW then
    raw.spend((#list + 0.0 - (tonumber(place) or 0)) / 16)
  end
end

tables.library = {
  concat = table.concat,
  pack = table.pack,
  unpack = table.unpack,
  insert = function(list, ...)
    if kinds[list] or #list > FEW then
      prepare(list, select("#", ...) > 1 and ...)
    end
    insert(list, ...)
  end,
  remove = function(list, place)
    if kinds[list] or #list > FEW then
      prepare(list, place)
    end
    return remove(list, place)
  end,
  move = function(from, first, last, to, list)
    if kinds[list or from] then
      protection.check_list(list or from)
    end
    if last + 0.0 - first > FEW then
      raw.spend(last + 0.0 - first)
    end
    return move(from, first, last, to, list)
  end,
  sort = function(list, comes_first)
    order.contents(list, "sort")
    protection.check_list(list)
    order.sort(list, comes_first)
  end,
}

---@param value table
---@param key any
---@return any
function tables.rawget(value, key)
  local contents = order.contents(value, "rawget")
  local item = rawget(contents, key)
  return item and contents ~= value and value[key] or item
end

---@param value table|string
---@return integer
function tables.rawlen(value)
  return rawlen(views.contents(value))
end

---@param folder string? of the pack whose scripts call it
---@return fun(target: table, key: any, value: any): table
function tables.rawset_for(folder)
  return function(target, key, value)
    protection.check(folder, target, key, value)
    local meta = debug.getmetatable(target)
    -- Pell's own objects have to see each new key.
    local set = meta and rawget(meta, "__pell") and rawget(target, key) == nil and meta.__newindex or rawset
    set(target, key, value)
    return target
  end
end

---@param value table
---@param ... table? the metatable
---@return table
function tables.setmetatable(value, ...)
  local meta = ...
  if type(meta) == "table" and rawget(meta, "__gc") ~= nil then
    error("`__gc` is not offered; it would run outside the fight's own order", 0)
  elseif view_metas[value] then
    views.contents(value)
  end
  setmetatable(value, ...)
  order.note_object(value)
  return value
end

---@param value any
---@return any
function tables.getmetatable(value)
  if view_metas[value] then
    return nil
  end
  return getmetatable(value)
end

---`debug.getmetatable`, which sees past a `__metatable` unless the object is Pell's own.
---@param value any
---@return any
function tables.real_metatable(value)
  local meta = debug.getmetatable(value)
  if type(value) ~= "table" or protection.is_read_only(value) or meta and rawget(meta, "__pell") then
    return tables.getmetatable(value)
  end
  return meta
end

return tables
