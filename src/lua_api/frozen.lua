-- Read-only tables, so that no script can leave state behind in a definition or a library.
local frozen = {}

---@type table<table, table>
local contents_of = setmetatable({}, { __mode = "k" })

local function refuse(_, key)
  error(("`%s` is read-only; keep what changes in an entity's `state`"):format(tostring(key)), 2)
end
frozen.refuse = refuse

---A read-only view of `contents`.
---@generic T: table
---@param contents T
---@return T
function frozen.wrap(contents)
  local view = setmetatable({}, {
    __index = contents,
    __newindex = refuse,
    __len = function()
      return #contents
    end,
    __frozen = contents,
    __metatable = false,
  })
  contents_of[view] = contents
  return view
end

---Freezes plain data all the way down. It takes the tables over.
---@generic T
---@param value T
---@return T
function frozen.deep(value)
  if type(value) ~= "table" or getmetatable(value) ~= nil then
    return value
  end
  for key, item in next, value do
    value[key] = frozen.deep(item)
  end
  return frozen.wrap(value)
end

local function refuse_for_now(_, key)
  local message = "`%s` cannot be changed while checking, aiming or drawing; change it once the command is accepted"
  error(string.format(message, tostring(key)), 2)
end

---A read-only view, all the way down, of a table that stays as it is.
---@generic T
---@param value T
---@return T
function frozen.peek(value)
  if type(value) ~= "table" or getmetatable(value) ~= nil then
    return value
  end
  local view = setmetatable({}, {
    __index = function(_, key)
      return frozen.peek(value[key])
    end,
    __newindex = refuse_for_now,
    __len = function()
      return #value
    end,
    __frozen = value,
    __metatable = false,
  })
  contents_of[view] = value
  return view
end

---The table behind a read-only view, or else the value itself.
---@param value table
---@return table
function frozen.contents(value)
  return contents_of[value] or value
end

return frozen
