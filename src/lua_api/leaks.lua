-- Finds a script that keeps state in Lua, by comparing all that the scripts can reach with how it first was.
local definition = require("lua_api.definition")
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")

local leaks = {}

---A file-level local, or a table within one.
---@class (private) Holding
---@field path string of the script
---@field name string? of the local; none for the table that the script returns
---@field holder function|table
---@field index integer? of the function's upvalue
---@field value any that upvalue's, or a copy of the table

---@param value table
---@return boolean
local function is_engine_object(value)
  return rawget(debug.getmetatable(value) or {}, "__pell") ~= nil
end

---@type Holding[]?
local holdings

---Notes what a value holds now. The engine's own objects and functions cannot be changed, and are left out.
---@param found Holding[]
---@param seen table<any, true>
---@param pending table[] each a value, a path and a name
---@param value any
---@param path string
---@param name string?
local function survey(found, seen, pending, value, path, name)
  if type(value) == "table" and not protection.is_read_only(value) and not is_engine_object(value) then
    local copy = {}
    pending[#pending + 1] = { debug.getmetatable(value), path, name }
    for key, item in next, value do
      copy[key], pending[#pending + 1] = item, { item, path, name }
    end
    found[#found + 1] = { path = path, name = name, holder = value, value = copy }
  elseif type(value) == "function" then
    local about = debug.getinfo(value, "Su")
    local own_path = string.match(about.source, "^@(scripts/.*)")
    for index = 1, own_path and about.nups or 0 do
      local variable, held = debug.getupvalue(value, index)
      local id = debug.upvalueid(value, index)
      if not seen[id] and string.sub(variable, 1, #raw.own_prefix) ~= raw.own_prefix then
        seen[id], pending[#pending + 1] = true, { held, own_path, variable }
        found[#found + 1] = { path = own_path, name = variable, holder = value, index = index, value = held }
      end
    end
  end
end

---@return Holding[]
local function survey_all()
  local found, seen, pending, paths = {}, {}, {}, {}
  for path in next, definition.modules do
    paths[#paths + 1] = path
  end
  table.sort(paths)
  -- Breadth first, so that a script's table is its own, and not that of one which requires it.
  for _, path in ipairs(paths) do
    pending[#pending + 1] = { definition.modules[path], path }
  end
  for _, entry in ipairs(pending) do
    local value = entry[1]
    if (type(value) == "table" or type(value) == "function") and not seen[value] then
      seen[value] = true
      survey(found, seen, pending, value, entry[2], entry[3])
    end
  end
  return found
end

---@param a any
---@param b any
---@return boolean
local function differ(a, b)
  return not rawequal(a, b) and (a == a or b == b) -- luacheck: ignore
end

---@param holding Holding
---@return boolean changed
---@return any key the one that changed, in a table
local function has_changed(holding)
  local holder = holding.holder
  if type(holder) == "function" then
    return differ(select(2, debug.getupvalue(holder, holding.index)), holding.value)
  end
  local copy = holding.value
  for key, item in next, holder do
    if differ(item, copy[key]) then
      return true, key
    end
  end
  for key in next, copy do
    if rawget(holder, key) == nil then
      return true, key
    end
  end
  return false
end

---The first call takes note of what the scripts hold. Each later one gives something that has changed since.
---@return string? path
---@return string? name of the local, or else of the field of the script's table
function leaks.find()
  if not holdings then
    holdings = survey_all()
    return
  end
  for _, holding in ipairs(holdings) do
    local changed, key = has_changed(holding)
    if changed then
      return holding.path, holding.name or type(key) == "string" and key or "return"
    end
  end
end

return leaks
