-- Text with `{name}` holes in it, as the log's lines are written.
local handle = require("lua_api.handle")
local kinds = require("lua_api.protection").kinds

local template = {}

---By its text, the names of a template's holes, and a `pattern` for `string.format` that has `%s` in their places.
---Weak, as a script may make up any number of them.
---@type table<string, string[]|{ pattern: string }>
local holes_of = setmetatable({}, {
  __mode = "v",
  __index = function(known, text)
    local holes = {}
    holes.pattern = string.gsub(string.gsub(text, "%%", "%%%%"), "{([%w_]+)}", function(name)
      holes[#holes + 1] = name
      return "%s"
    end)
    known[text] = holes
    return holes
  end,
})

---@param value any
---@return string|false text false for what has no wording
local function show(value)
  if kinds[value] == "entity" then
    return handle.show(value)
  elseif math.type(value) == "float" then
    return (string.gsub(string.format("%.2f", value), "%.?0+$", ""))
  end
  local kind = kinds[value] == "cell" and "cell" or type(value)
  return kind ~= "nil" and kind ~= "table" and kind ~= "function" and kind ~= "thread" and tostring(value)
end

---A hole that `values` does not fill stays as it is written.
---@param text string
---@param values table?
---@param unseen table<any, true>? the entities to call "something"
---@return string
function template.fill(text, values, unseen)
  local holes, words = holes_of[text], { nil, nil, nil, nil }
  for index = 1, #holes do
    local name = holes[index]
    local value = values and values[name]
    words[index] = unseen and unseen[value] and "something" or show(value) or ("{" .. name .. "}")
  end
  return string.format(holes.pattern, table.unpack(words))
end

---The entities that fill its holes.
---@param text string
---@param values table?
---@return integer[] ids
function template.subjects(text, values)
  local ids = {}
  for _, name in ipairs(values and holes_of[text] or {}) do
    local value = values and values[name]
    ids[#ids + 1] = value and kinds[value] == "entity" and value.id or nil
  end
  return ids
end

return template
