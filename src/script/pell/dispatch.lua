-- Who hears an event, in what order, and what is running now.
local handle = require("pell.handle")
local raw = require("pell.raw")

local memory = handle.memory

local MAX_DEPTH = 64
local MAX_DEFERRED = 10000

local dispatch = {
  priorities = { first = 1, early = 2, normal = 3, late = 4, last = 5 },
  ---The name of every function that some script has.
  ---@type table<string, true>
  defined = {},
  tracing = false,
  logging = false,
  ---@type Entity?
  running = nil,
  ---The name of the function that is running.
  ---@type string?
  doing = nil,
  ---@type Event?
  cause = nil,
  depth = 0,
  ---Set by `pell.watch`.
  ---@type function?
  spy = nil,
}

---@class Listener
---@field entity Entity
---@field name string
---@field handler function
---@field priority integer

---@type { run: function, running: Entity?, doing: string?, cause: Event? }[]
local deferred = {}
---Who has each function, among all entities.
---@type table<string, Listener[]>
local everyone = {}
---What is being handled at each depth, for the message when events never stop.
---@type Listener[]
local chain = {}

---Puts a listener after all others of its own or an earlier priority.
---@param listeners Listener[]
---@param listener Listener
local function insert(listeners, listener)
  local index = #listeners
  while index > 0 and listeners[index].priority > listener.priority do
    index = index - 1
  end
  table.insert(listeners, index + 1, listener)
end

---@param entities Entity[]
---@param name string
---@return Listener[]
local function listeners_among(entities, name)
  local listeners = {}
  for _, entity in ipairs(entities) do
    local script = memory[entity].info.script
    if script[name] then
      local priority = dispatch.priorities[script.priority and script.priority[name] or "normal"]
      insert(listeners, { entity = entity, name = name, handler = script[name], priority = priority })
    end
  end
  return listeners
end

---Those of an entity and its active attachments that have a function.
---@param entity Entity
---@param name string
---@return Listener[]
function dispatch.listeners(entity, name)
  local fields = memory[entity] or handle.fields(entity)
  if not fields.exists then
    return {}
  end
  local family = fields.family
  local listeners = family.listeners[name]
  if not listeners then
    listeners = listeners_among(family.members, name)
    family.listeners[name] = listeners
  end
  return listeners
end

---All entities that have a function, active or not.
---@param name string
---@return Listener[]
function dispatch.everyone(name)
  if not everyone[name] then
    everyone[name] = listeners_among(handle.from_ids(raw.entities()), name)
  end
  return everyone[name]
end

---To be called for each entity that is made or removed.
---@param entity Entity
function dispatch.population_changed(entity)
  local script = memory[entity].info.script
  for name in next, everyone do
    if script[name] then
      everyone[name] = nil
    end
  end
end

---@type table<string, { roles: string[][], any: string?, numbers: table<string, number> }>
dispatch.events = setmetatable({}, {
  __index = function(known, name)
    local event, roles, any = raw.event(name), {}, "on_any_" .. name
    -- Only what some script listens for is worth looking up.
    for _, role in ipairs(event.heard_by) do
      roles[#roles + 1] = dispatch.defined[role[2]] and role or nil
    end
    known[name] = { roles = roles, any = dispatch.defined[any] and any or nil, numbers = event.numbers }
    return known[name]
  end,
})

---@param listeners Listener[]?
---@param more Listener[]
---@return Listener[]?
local function merge(listeners, more)
  if not more[1] or not listeners then
    return more[1] and more or listeners
  end
  local merged = table.move(listeners, 1, #listeners, 1, {})
  for index = 1, #more do
    insert(merged, more[index])
  end
  return merged
end

---A participant hears its own events even while it is dormant, and so do its attachments that are not.
---@param entity Entity
---@return boolean
local function still_serves(entity)
  return entity.exists and (entity.host == nil or (not entity.dormant and still_serves(entity.host)))
end

local function runaway()
  local links, seen = {}, {}
  for index = MAX_DEPTH // 2, MAX_DEPTH do
    local link = chain[index] and ("%s in %s"):format(chain[index].name, memory[chain[index].entity].info.path)
    if link and not seen[link] then
      links[#links + 1], seen[link] = link, true
    end
  end
  local message = "events trigger each other without end: %s; make one of these handlers skip what it caused"
  error(message:format(table.concat(links, " -> ")), 0)
end

---Tells all who hear `name`, until one cancels it. Listeners that are attached meanwhile wait for the next event.
---@param event Event
---@param name string
---@return boolean went_ahead
function dispatch.emit(event, name)
  local spec, listeners = dispatch.events[name], nil
  local roles, any = spec.roles, spec.any
  if event.cancelled then
    event.cancelled = nil
  end
  for index = 1, #roles do
    local role = roles[index]
    local participant = rawget(event, role[1])
    local heard = participant and dispatch.listeners(participant, role[2])
    if heard and heard[1] then
      listeners = listeners and merge(listeners, heard) or heard
    end
  end
  if any then
    listeners = merge(listeners, dispatch.everyone(any))
  end
  if not listeners then
    return true
  end

  local running, doing, cause, depth = dispatch.running, dispatch.doing, dispatch.cause, dispatch.depth
  if depth >= MAX_DEPTH then
    runaway()
  end
  local traced_cause = dispatch.tracing and raw.open(name, false)
  local version = handle.version
  dispatch.cause, dispatch.depth = event, depth + 1
  for index = 1, #listeners do
    local listener = listeners[index]
    local hears = listener.name ~= any and (version == handle.version or still_serves(listener.entity))
    if hears or listener.entity.active then
      dispatch.running, dispatch.doing, chain[depth + 1] = listener.entity, listener.name, listener
      if dispatch.spy then
        dispatch.spy(listeners, index, event)
      else
        listener.handler(listener.entity, event)
      end
      if event.cancelled then
        break
      end
    end
  end
  dispatch.running, dispatch.doing, dispatch.cause, dispatch.depth = running, doing, cause, depth
  if dispatch.tracing then
    raw.close(traced_cause)
  end
  return not event.cancelled
end

local function resume(running, doing, ...)
  dispatch.running, dispatch.doing = running, doing
  return ...
end

---Calls a function of an entity's script, if it has one of that name.
---@param entity Entity
---@param name string
---@param ... any
---@return any ...
function dispatch.call(entity, name, ...)
  local handler = handle.fields(entity).info.script[name]
  if handler then
    local running, doing = dispatch.running, dispatch.doing
    dispatch.running, dispatch.doing = entity, name
    return resume(running, doing, handler(entity, ...))
  end
end

---The pack whose names the running script means.
---@return string?
function dispatch.pack()
  return dispatch.running and memory[dispatch.running].info.pack
end

---@param run function
function dispatch.defer(run)
  if type(run) ~= "function" then
    error("expected a function to run later, found " .. type(run), 2)
  elseif #deferred >= MAX_DEFERRED then
    error("deferred work keeps deferring more without end; make it stop once it has done its job", 2)
  end
  deferred[#deferred + 1] = { run = run, running = dispatch.running, doing = dispatch.doing, cause = dispatch.cause }
end

---Runs what was deferred, and what that defers in turn.
function dispatch.drain()
  if not deferred[1] then
    return
  end
  for _, work in ipairs(deferred) do
    dispatch.running, dispatch.doing, dispatch.cause = work.running, work.doing, work.cause
    work.run()
  end
  dispatch.running, dispatch.doing, dispatch.cause, deferred = nil, nil, nil, {}
end

---Drops what a query deferred.
function dispatch.discard()
  deferred = deferred[1] and {} or deferred
end

---To be called when a script's function is first known, as events remember who could hear them.
---@param name string
function dispatch.define(name)
  dispatch.defined[name] = true
  for known in next, dispatch.events do
    dispatch.events[known] = nil
  end
end

function dispatch.forget()
  dispatch.running, dispatch.doing, dispatch.cause, dispatch.depth = nil, nil, nil, 0
  deferred, everyone, chain = {}, {}, {}
end

return dispatch
