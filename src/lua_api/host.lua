-- The entry points that Rust calls. Each is a step, which may change the world, or a query, which may not.
local brains = require("lua_api.brains")
local cell = require("lua_api.cell")
local changes = require("lua_api.changes")
local command = require("lua_api.command")
local console = require("lua_api.console")
local deferred = require("lua_api.deferred")
local definition = require("lua_api.definition")
local dispatch = require("lua_api.dispatch")
local entity = require("lua_api.entity")
local event = require("lua_api.event")
local handle = require("lua_api.handle")
local leaks = require("lua_api.leaks")
local listeners = require("lua_api.listeners")
local raw = require("lua_api.raw")
local sandbox = require("lua_api.sandbox")
local stale = require("lua_api.stale")
local state = require("lua_api.state")
local view = require("lua_api.view")
local watch = require("lua_api.watch")
require("lua_api.stats")
require("lua_api.timers")

local by_id = handle.by_id

local host = {}

---The script being registered or validated, when no entity is running.
---@type string?
local examined

---@param result any
---@return any result
local function end_step(result)
  changes.finish()
  command.reset()
  local problem, holder, key = state.commit(true)
  if problem then
    local place = type(key) == "string" and "state." .. key or "state"
    dispatch.set_context(holder or false, place)
    error(("in `%s`, %s"):format(place, problem), 0)
  end
  dispatch.reset()
  stale.sweep()
  return result
end

---@param ask function
---@return function
local function query(ask)
  return function(...)
    local tracing, logging = dispatch.tracing, dispatch.logging
    dispatch.tracing, dispatch.logging = false, false
    state.set_read_only(true)
    local answer = ask(...)
    state.set_read_only(false)
    dispatch.tracing, dispatch.logging = tracing, logging
    state.commit(false)
    dispatch.reset()
    deferred.discard()
    return answer
  end
end

function host.entity(id)
  return by_id[id]
end

function host.cell(key)
  return cell.by_key[key]
end

---@param tracing boolean
---@param logging boolean
---@param watched integer?
function host.forget(tracing, logging, watched)
  stale.forget()
  state.forget()
  listeners.forget()
  dispatch.reset()
  deferred.discard()
  changes.discard()
  command.reset()
  watch.set(by_id[watched])
  dispatch.logging = tracing or logging
  dispatch.tracing, sandbox.loading, examined = tracing, {}, nil
end

---@param altered integer[]
---@param replaced integer[]
function host.forget_some(altered, replaced)
  stale.forget_some(altered, replaced)
  listeners.forget()
end

---After an error: the script that was running, and some text from the line where it started.
---@return string?
---@return string?
function host.culprit()
  local running, doing = dispatch.context()
  local fields = running and handle.memory[running]
  local info = fields and rawget(fields, "_info")
  return sandbox.loading[#sandbox.loading] or info and info.path or examined, doing or nil
end

host.load = query(function(path)
  sandbox.load(path)
end)

---Checks the script of a definition, and lists its functions.
host.register = query(function(path)
  local script, names = sandbox.load(path), {}
  examined = path
  dispatch.set_context(false, "return")
  if type(script) ~= "table" then
    error("this script returns no table; end it with `return { ... }` around its handlers", 0)
  end
  for name, value in next, script do
    if type(value) == "function" and type(name) == "string" then
      names[#names + 1] = name
    elseif type(name) == "string" and string.find(name, "^on_") then
      dispatch.set_context(false, name)
      error(("`%s` is not a function; write `%s = function(self, event) ... end`"):format(name, name), 0)
    end
  end
  table.sort(names)
  dispatch.set_context(false, "priority")
  for name, priority in next, script.priority or {} do
    if not script[name] then
      error(raw.unknown("handler", tostring(name), names), 0)
    elseif not listeners.priorities[priority] then
      error(raw.unknown("priority", tostring(priority), { "first", "early", "normal", "late", "last" }), 0)
    end
  end
  dispatch.forget_audiences()
  examined = nil
  return names
end)

host.validate = query(function(key)
  local info = definition.info[key]
  if info.script.validate then
    examined = info.path
    info.script.validate(info.shown)
    examined = nil
  end
end)

---@param created integer[]
---@param removed integer[]
function host.introduce(created, removed)
  for _, id in ipairs(removed) do
    by_id[id]:remove()
  end
  for _, id in ipairs(created) do
    changes.note(by_id[id].exists and by_id[id].host or nil, true)
  end
  entity.introduce(created)
  end_step()
end

---Tells an entity that one of its stats was set from outside the fight.
function host.edited(id, stat)
  changes.note(by_id[id], true)
  event.classes.edited.new({ subject = by_id[id], stat = stat }):emit()
  end_step()
end

function host.fire(id, name, data)
  local owner = by_id[id]
  if name == "turn" then
    handle.memory[owner].ready = true
    event.classes.turn.new({ actor = owner }):emit()
  elseif handle.memory[owner]._info.script[name] then
    local traced_cause = dispatch.tracing and raw.open(("%s: %s"):format(owner.name, name), true)
    dispatch.call(owner, name, data)
    if dispatch.tracing then
      raw.close(traced_cause)
    end
  end
  end_step()
end

function host.think(id)
  brains.think(by_id[id])
  end_step()
end

host.commands_accepted, host.take_givers = command.accepted, command.take_givers
host.watch_for_effects, host.pause_watch, host.end_watch = watch.for_effects, watch.pause, watch.finish
host.restart_watch, host.find_leak = watch.start_over, leaks.find

function host.give(id, name, ...)
  return end_step(command.give(by_id[id], name, command.from_raw(...)))
end

function host.place(id, key)
  return end_step(by_id[id]:place(cell.by_key[key]))
end

function host.console(code)
  console.run(code)
  end_step()
end

function host.call(id, name)
  return end_step(dispatch.call(by_id[id], name))
end

---The event handlers of an entity's script.
host.handlers = query(function(id)
  local names = {}
  for name in next, by_id[id].exists and handle.memory[by_id[id]]._info.script or {} do
    names[#names + 1] = type(name) == "string" and string.find(name, "^on_") and name or nil
  end
  table.sort(names)
  return by_id[id].exists and names or nil
end)

host.last_with = query(function(id, name)
  local found = handle.memory[by_id[id]]._listeners[name]
  return found and found[#found].entity.id or nil
end)

host.check = query(function(id, name, ...)
  return (command.check(by_id[id], name, command.from_raw(...), true))
end)

host.options = query(function(id, name)
  local provider = command.provider(by_id[id], name)
  return provider and dispatch.call(provider, "options", by_id[id])
end)

host.aim = query(function(id, name, ...)
  local given = command.from_raw(...)
  local refusal, provider = command.check(by_id[id], name, given, true)
  return cell.to_keys(provider and not refusal and dispatch.call(provider, "aim", given) or {})
end)

host.display = query(view.draw)

return host
