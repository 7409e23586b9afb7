-- A line of Lua from the window's console, or from a scenario's `lua` step.
local api = require("lua_api.api")
local dispatch = require("lua_api.dispatch")
local globals = require("lua_api.sandbox.globals")
local kinds = require("lua_api.protection").kinds
local modules = require("lua_api.sandbox.modules")
local raw = require("lua_api.raw")
local strings = require("lua_api.sandbox.strings")

local console = {}

local environment = select(2, globals.for_pack(nil, modules.require))

---Compiles an expression or a statement, in which each label names its entity.
---@param code string
---@return function
local function compile_line(code)
  local with_labels = setmetatable({}, {
    __index = function(_, name)
      return type(name) == "string" and api.labelled(name) or environment[name]
    end,
    __newindex = environment,
  })
  local is_expression, line = pcall(raw.compile_line, "return " .. code, with_labels)
  return is_expression and line or raw.compile_line(code, with_labels)
end

---A value in words, with the entries of a table one level deep.
---@param value any
---@return string
local function describe(value)
  if type(value) ~= "table" or kinds[value] == "entity" or kinds[value] == "cell" then
    return strings.show(value)
  end
  local entries = {}
  for key, item in environment.pairs(value) do
    entries[#entries + 1] = (key == #entries + 1 and "" or strings.show(key) .. " = ") .. strings.show(item)
  end
  return "{" .. table.concat(entries, ", ") .. "}"
end

---Runs a line, and logs what it gives.
---@param code string
function console.run(code)
  local results = table.pack(compile_line(code)())
  for index = 1, results.n do
    results[index] = describe(results[index])
  end
  if dispatch.logging then
    raw.log("> " .. code .. (results.n > 0 and "   = " .. table.concat(results, ", ") or ""), "blue")
  end
end

return console
