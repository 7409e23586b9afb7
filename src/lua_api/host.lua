-- The entry points that Rust calls. Each is a step, which may change the world, or a query, which may not.
local brains = require("lua_api.brains")
local cell = require("lua_api.cell")
local changes = require("lua_api.changes")
local command = require("lua_api.command")
local console = require("lua_api.console")
local dispatch = require("lua_api.dispatch")
local entity = require("lua_api.entity")
local event = require("lua_api.event")
local frames = require("lua_api.frames")
local handle = require("lua_api.handle")
local journal = require("lua_api.journal")
local leaks = require("lua_api.leaks")
local loading = require("lua_api.loading")
local referee = require("lua_api.referee")
local step = require("lua_api.step")
local view = require("lua_api.view")
local views = require("lua_api.views")
local watch = require("lua_api.watch")
require("lua_api.questions")
require("lua_api.stats")
require("lua_api.timers")

local by_id, finish, query = handle.by_id, step.finish, step.query

local host = {
  read_record = journal.read,
  read_records = journal.read_all,
  drop_caches = journal.drop_everything,
  long_list = views.long_list,
  load = loading.load,
  register = loading.register,
  finish_loading = loading.finish,
  validate = loading.validate,
  culprit = loading.culprit,
  call_noting = frames.call_noting,
  take_locals = frames.take_noted,
  find_leak = leaks.find,
  watch_for_effects = watch.for_effects,
  take_fired = watch.take_fired,
  take_chances = referee.take_chances,
  record = referee.record,
  take_recorded = referee.take_recorded,
  take_commands = command.take_counts,
  display = query(view.draw),
}

function host.entity(id)
  return by_id[id]
end

function host.cell(key)
  return cell.by_key[key]
end

---@param tracing boolean
---@param logging boolean
---@param watched integer?
---@param notes_locals boolean
function host.reset(tracing, logging, watched, notes_locals)
  frames.notes_locals = notes_locals
  step.discard()
  entity.reset()
  dispatch.tracing, dispatch.logging = tracing, tracing or logging
  watch.set(watched)
end

---@param created integer[]
---@param removed integer[]
function host.introduce(created, removed)
  entity.reconcile(created, removed)
  finish()
end

---Tells an entity that one of its stats was set from outside the fight.
function host.edited(id, stat)
  changes.note(by_id[id], true)
  event.classes.edited.new({ subject = by_id[id], stat = stat }):emit()
  finish()
end

function host.fire(id, name, data)
  if step.fire(by_id[id], name, data) then
    finish()
  end
end

function host.think(id, record)
  journal.read(record)
  if watch.is_on then
    referee.note_chances(by_id[id])
  end
  brains.think(by_id[id])
  finish()
end

function host.give(id, name, ...)
  return finish(command.give(by_id[id], name, command.from_raw(...)))
end

function host.place(id, key)
  return finish(by_id[id]:place(cell.by_key[key]))
end

function host.console(code)
  console.run(code)
  finish()
end

function host.call(id, name)
  return finish(by_id[id]:call(name))
end

---@param ids integer[]
---@param action string
function host.forbid(ids, action)
  command.forbidden = ids[1] ~= nil and {}
  for _, id in ipairs(ids) do
    command.forbidden[id] = action
  end
end

host.ask_referee = query(function(name, id)
  return referee.ask(name, by_id[id])
end)

---The event handlers of an entity's script.
host.handlers = query(function(id)
  local names = {}
  for name in next, by_id[id].exists and by_id[id]._info.functions or {} do
    names[#names + 1] = string.find(name, "^on_") and name or nil
  end
  table.sort(names)
  return by_id[id].exists and names or nil
end)

host.last_with = query(function(id, name)
  local found = by_id[id]._listeners[name]
  return found and found[#found].entity.id or nil
end)

host.check = query(function(id, name, ...)
  return (command.check(by_id[id], name, command.from_raw(...), true))
end)

host.options = query(function(id, name)
  local provider = by_id[id]._actions[name]
  local choices = provider and provider:call("options", by_id[id])
  return choices and table.pack(table.unpack(choices)) or nil
end)

---An entry point for the cells that one of an action's functions gives for a command.
---@param function_name string
---@return function
local function cells_by(function_name)
  return query(function(id, name, ...)
    local given = command.from_raw(...)
    local refusal, provider = command.check(by_id[id], name, given, true)
    return cell.to_keys(provider and not refusal and provider:call(function_name, given) or {})
  end)
end

host.aim, host.route = cells_by("aim"), cells_by("aim_path")

return host
