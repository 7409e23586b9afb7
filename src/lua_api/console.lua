-- A line of Lua from the window's console, or from a scenario's `lua` step.
local api = require("lua_api.api")
local command = require("lua_api.command")
local describe = require("lua_api.describe")
local dispatch = require("lua_api.dispatch")
local globals = require("lua_api.sandbox.globals")
local modules = require("lua_api.sandbox.modules")
local raw = require("lua_api.raw")

local console = {}

local environment = select(2, globals.for_pack(nil, modules.require))

---Compiles an expression or a statement, in which each label names its entity.
---@param code string
---@param variables table<string, NamedValue> those that it may read besides
---@return function
local function compile_line(code, variables)
  local with_labels = setmetatable({}, {
    __index = function(_, name)
      if variables[name] then
        return variables[name].value
      end
      return type(name) == "string" and api.labelled(name) or environment[name]
    end,
    __newindex = function(_, name, value)
      if variables[name] then
        error(("`%s` can be read here but not set; change the script, and save it"):format(name), 0)
      end
      environment[name] = value
    end,
  })
  local is_expression, line = pcall(raw.compile_line, "return " .. code, with_labels)
  return is_expression and line or raw.compile_line(code, with_labels)
end

---Runs a line, and gives its results. Its own calls of `can` answer as if it were that actor's turn.
---@param code string
---@param variables table<string, NamedValue>
---@return any ...
function console.evaluate(code, variables)
  local line, check, can, typist = compile_line(code, variables), command.check, command.can, dispatch.context()
  local _ <close> = setmetatable({}, {
    __close = function()
      command.can = can
    end,
  })
  function command.can(actor, name, given)
    return check(actor, name, given, dispatch.context() == typist)
  end
  return line()
end

---Runs a line, and logs what it gives.
---@param code string
function console.run(code)
  local results = table.pack(console.evaluate(code, {}))
  for index = 1, results.n do
    results[index] = describe.fully(results[index])
  end
  if dispatch.logging then
    raw.log("> " .. code .. (results.n > 0 and "   = " .. table.concat(results, ", ") or ""), "blue")
  end
end

return console
