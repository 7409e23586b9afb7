-- Which tables a script may not assign to. They are ordinary tables, so reading them is quick; `guard.rs` has each
-- assignment in a designer's script ask here first.
local protection = {}

---What each protected table is. A table in a module has the folder of its pack here, such as "scripts/core".
---@type table<any, "entity"|"cell"|"constant"|string>
local kinds = setmetatable({}, { __mode = "k" })
protection.kinds = kinds

local READ_ONLY = "`%s` is read-only; keep what changes in an entity's `state`"
local REFUSALS = {
  entity = "an entity's `%s` cannot be assigned; use its methods, or keep data in its `state`",
  cell = READ_ONLY,
  constant = READ_ONLY,
}
local NOT_YOURS = "`%s` belongs to a module in %s, and cannot be replaced from another pack; "
  .. "hear an event, or change your own copy of that script"

---A `__newindex` for what is read-only. It also stops Pell's own scripts, which do not ask first.
---@param key any
function protection.refuse(_, key)
  error(READ_ONLY:format(tostring(key)), 2)
end

---@param index table|function|nil
---@return table
local function constant_meta(index)
  return { __index = index, __newindex = protection.refuse, __pell = "constant", __metatable = false }
end

local PLAIN_CONSTANT = constant_meta(nil)

---Makes a table read-only, though not the tables within it.
---@generic T: table
---@param contents T
---@param index table|function|nil answers for the keys that it lacks
---@return T
function protection.constant(contents, index)
  kinds[contents] = "constant"
  return setmetatable(contents, index and constant_meta(index) or PLAIN_CONSTANT)
end

---Makes plain data read-only all the way down.
---@generic T
---@param value T
---@param index function? answers for the keys that the outermost table lacks
---@return T
function protection.deep_constant(value, index)
  if type(value) ~= "table" or kinds[value] then
    return value
  end
  for _, item in next, value do
    protection.deep_constant(item)
  end
  return protection.constant(value, index)
end

---Notes that a module, and the tables within it that have no owner yet, belong to a pack.
---@param module any
---@param folder string
function protection.claim(module, folder)
  local open = { module }
  while open[1] do
    local value = table.remove(open)
    if type(value) == "table" and not kinds[value] then
      kinds[value] = folder
      for _, item in next, value do
        open[#open + 1] = type(item) == "table" and item or nil
      end
    end
  end
end

---@param value any
---@return boolean
local function is_code(value)
  if type(value) == "table" and not REFUSALS[kinds[value]] then
    for _, item in next, value do
      if type(item) == "function" then
        return true
      end
    end
  end
  return type(value) == "function"
end

---Raises an error if a script may not make this assignment.
---@param folder string? of the script's pack
---@param target any
---@param key any
---@param value any
function protection.check(folder, target, key, value)
  local kind = kinds[target]
  if REFUSALS[kind] then
    error(REFUSALS[kind]:format(tostring(key)), 0)
  elseif kind and kind ~= folder and is_code(rawget(target, key)) and not rawequal(rawget(target, key), value) then
    error(NOT_YOURS:format(tostring(key), kind), 0)
  end
end

---@param value any
---@return boolean
function protection.is_read_only(value)
  return REFUSALS[kinds[value]] ~= nil
end

---Raises an error if a table is read-only as a whole.
---@param target any
function protection.check_list(target)
  if REFUSALS[kinds[target]] then
    error("this table is read-only; change a copy of it", 0)
  end
end

---The function that the assignments of one pack's scripts go through. It gives the table to assign to.
---@param folder string?
---@return fun(target: any, name: string?): any
function protection.guard_for(folder)
  return function(target, name)
    local kind = kinds[target]
    if kind and kind ~= folder then
      return setmetatable({}, {
        __newindex = function(_, key, value)
          protection.check(folder, target, key, value)
          target[key] = value
        end,
      })
    end
    -- As Lua would say it, had the guard not hidden the name.
    return target
      or error(("attempt to index a %s value%s"):format(type(target), name and " (" .. name .. ")" or ""), 2)
  end
end

return protection
