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

---The table behind a read-only view, or else the value itself.
---@param value table
---@return table
function frozen.contents(value)
  return contents_of[value] or value
end

return frozen
