-- The entry points through which Rust loads and checks the scripts.
local chains = require("lua_api.chains")
local definition = require("lua_api.definition")
local dispatch = require("lua_api.dispatch")
local listeners = require("lua_api.listeners")
local modules = require("lua_api.sandbox.modules")
local raw = require("lua_api.raw")
local scratch = require("lua_api.sandbox.scratch")
local step = require("lua_api.step")

local loading = {}

---The script being registered or validated, when no entity is running.
---@type string?
local examined

loading.load = step.query(function(path)
  modules.load(path)
  scratch.keep_labels()
end)

---Checks the script of a definition, and lists its functions.
loading.register = step.query(function(path)
  local script, names = modules.load(path), {}
  examined = path
  dispatch.blame(false, "return")
  if type(script) ~= "table" then
    error("this script returns no table; end it with `return { ... }` around its handlers", 0)
  end
  for name, value in next, script do
    if type(name) == "string" and string.find(name, "^on_") and type(value) ~= "function" then
      dispatch.blame(false, name)
      error(("`%s` is not a function; write `%s = function(self, event) ... end`"):format(name, name), 0)
    end
  end
  for name in next, definition.functions_of(script) do
    names[#names + 1] = name
  end
  table.sort(names)
  dispatch.blame(false, "priority")
  for name, priority in next, script.priority or {} do
    if not script[name] then
      error(raw.unknown("handler", tostring(name), names), 0)
    elseif not listeners.priorities[priority] then
      error(raw.unknown("priority", tostring(priority), { "first", "early", "normal", "late", "last" }), 0)
    end
  end
  examined = nil
  return names
end)

---What a script looked up as it loaded could know only of the scripts before it.
function loading.finish()
  chains.forget_seats()
  definition.notice_scripts()
end

---A definition is read into Lua only if its script has a `validate`, as reading them all would slow each reload.
loading.validate = step.query(function(key, path)
  local script = definition.modules[path]
  if type(script) == "table" and script.validate then
    examined = path
    script.validate(definition.info[key].shown)
    examined = nil
  end
end)

---After an error: the script that was running, and some text from the line where it started.
---@return string?
---@return string?
function loading.culprit()
  local running, outermost = dispatch.context(), examined
  local is_known = running.entity and raw.exists(running.entity.id) ~= nil
  examined = nil
  return modules.abandon() or is_known and running.entity._info.path or outermost, running.name or nil
end

return loading
