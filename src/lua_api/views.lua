-- Tables that stand in for data in a `state`: a read-only view of it, and a long list whose items come on demand.
local raw = require("lua_api.raw")

local metatable_of = debug.getmetatable

local views = {}

---The metatable of each such table.
---@type table<table, table>
local metas = setmetatable({}, { __mode = "k" })
views.metas = metas

---@param key any
local function refuse_for_now(_, key)
  local message = "`%s` cannot be changed while checking, aiming or drawing; change it once the command is accepted"
  error(string.format(message, tostring(key)), 2)
end

---@param view table
---@param meta table
---@return table
local function register(view, meta)
  metas[view], meta.__metatable = meta, false
  return setmetatable(view, meta)
end

local read_only

---@param view table
---@param key any
---@return any
local function read_through(view, key)
  local meta = metas[view]
  return read_only(meta.behind[key], meta.known)
end

---@param view table
---@return integer
local function length_behind(view)
  return #metas[view].behind
end

---A read-only view, all the way down, of a table that stays as it is.
---@generic T
---@param value T
---@param known table<table, table> the views made so far, so that each table has one
---@return T
function read_only(value, known)
  if type(value) ~= "table" or (metatable_of(value) and not metas[value]) then
    return value
  end
  known[value] = known[value]
    or register({}, {
      __index = read_through,
      __newindex = refuse_for_now,
      __len = length_behind,
      __pell = "view",
      behind = value,
      known = known,
    })
  return known[value]
end
views.read_only = read_only

---A list that fetches an item when it is first read. Rust then takes back only the places that are `touched`.
---@param length integer
---@param lent userdata
---@return any[]
function views.long_list(length, lent)
  local touched, meta = {}, { __pell = "long list", lent = lent, lent_length = length }
  meta.touched = touched
  function meta.__index(list, key)
    local place = math.type(key) and math.tointeger(key)
    if place and place >= 1 and place <= meta.lent_length and not touched[place] then
      list[place] = raw.list_item(lent, place)
      return list[place]
    end
  end
  function meta.__newindex(list, key, value)
    rawset(list, key, value)
    touched[key] = true
  end
  function meta.__len(list)
    while list[length + 1] ~= nil do
      length = length + 1
    end
    while length > 0 and list[length] == nil do
      length = length - 1
    end
    return length
  end
  return register({}, meta)
end

---The table that holds a value's keys, for those who read it raw. A long list turns into an ordinary table.
---@generic T
---@param value T
---@return T
function views.contents(value)
  local meta = metas[value]
  if not meta then
    return value
  elseif meta.behind then
    return views.contents(meta.behind)
  end
  for place = 1, meta.lent_length do
    local _ = value[place]
  end
  metas[value], meta.__metatable = nil, nil
  return setmetatable(value, nil)
end

return views
