-- Calling scripts: telling listeners of an event, and keeping track of what is running.
local chains = require("lua_api.chains").of_event
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local setmetatable = setmetatable

---@class Entity
local Entity = handle.Entity

local MAX_DEPTH <const> = 64
local GREAT_DEPTH <const> = MAX_DEPTH // 2

local dispatch = { tracing = false, logging = false }

---The function that is running, or that is to blame for an error.
---@alias Running Listener|{ entity: Entity|false, name: string|false }

local NOTHING = { entity = false, name = false } ---@type Running

-- The context: what is running, the event being handled, and how many events lie around that.
-- These are locals, as every event and every call changes them.
local running = NOTHING ---@type Running
local cause = false ---@type Event|false
local depth = 0

---In this step. Few steps do, and it is slow to look for a field that a payload lacks.
local has_cancelled = false

---What `watch.lua` has called in place of each handler.
---@type fun(listeners: Listener[], index: integer, event: Event)|false
local spy = false

---What emitted the event at each great depth, for the message when events never stop.
---@type table<integer, string|false>
local chain = {}

---A participant hears its own events even while it is dormant, and so do its attachments that are not. One that
---is suspended hears none.
---@param entity Entity?
---@param participant Entity|false
---@return boolean
local function still_serves(entity, participant)
  return entity ~= nil
    and entity.exists
    and (entity == participant or (not entity.dormant and still_serves(entity.host, participant)))
end

local function go_deep()
  chain[depth] = running.entity and ("%s in %s"):format(running.name, running.entity._info.path)
  if depth <= MAX_DEPTH then
    return
  end
  local links, seen = {}, {}
  for index = GREAT_DEPTH, depth do
    local link = chain[index]
    if link and not seen[link] then
      links[#links + 1], seen[link] = link, true
    end
  end
  local message = "events trigger each other without end: %s; make one of these handlers skip what it caused"
  raw.stop(message:format(table.concat(links, " -> ")))
end

---Tells all who hear `name`, until one cancels it. Listeners that are attached meanwhile wait for the next event.
---@param event Event
---@param name string? the event's own by default
---@return boolean went_ahead
function dispatch.emit(event, name)
  if has_cancelled and event.cancelled then
    event.cancelled = nil
  end
  local hearers = chains[name or event.name]
  if not hearers then
    return true
  end
  local role = hearers.role
  while role do
    hearers = hearers[event[role] or false]
    if not hearers then
      return true
    end
    role = hearers.role
  end

  local was_running, old_cause, old_depth, own_spy, went_ahead = running, cause, depth, spy, true
  cause = event
  depth = old_depth + 1
  if old_depth >= GREAT_DEPTH - 1 then
    go_deep()
  end
  local is_traced = dispatch.tracing
  local traced_cause = is_traced and raw.open(name or event.name, false)
  for index = 1, #hearers do
    local listener = hearers[index]
    local entity = listener.entity
    if entity.active or still_serves(entity, listener.participant) and not entity.suspended then
      running = listener
      if own_spy then
        own_spy(hearers, index, event)
      else
        listener.handler(entity, event)
      end
      if has_cancelled and event.cancelled then
        went_ahead = false
        break
      end
    end
  end
  if is_traced then
    raw.close(traced_cause)
  end
  running = was_running
  cause = old_cause
  depth = old_depth
  return went_ahead
end

---The `new` of a class of payloads. It is made here because it reads the context.
---@param meta table of its payloads
---@param new_numbers (fun(): any[])|false makes those that a payload starts with
---@return fun(fields: table?): Event
function dispatch.constructor(meta, new_numbers)
  return function(fields)
    fields = fields or {}
    if cause and not fields.cause then
      fields.cause = cause
    end
    if fields.cancelled then
      fields.cancelled = nil
    end
    if new_numbers then
      fields._numbers = new_numbers()
    end
    return setmetatable(fields, meta)
  end
end

---To be called when a payload gains its `cancelled`.
function dispatch.notice_cancellation()
  has_cancelled = true
end

---@param was_running Running
---@return any ...
local function resume(was_running, ...)
  running = was_running
  return ...
end

---Calls a function of its script, with itself as `self`. Does nothing if the script has none of that name.
---@param name string
---@param ... any
---@return any ...
function Entity:call(name, ...)
  local callee = (self._functions or handle.checked(self)._functions)[name]
  if callee then
    local was_running = running
    running = callee
    return resume(was_running, callee.handler(self, ...))
  end
end

---A quicker `call`, for one argument and one result.
---@param name string
---@param argument any
---@return any
function Entity:invoke(name, argument)
  local callee = (self._functions or handle.checked(self)._functions)[name]
  if callee then
    local was_running = running
    running = callee
    local result = callee.handler(self, argument)
    running = was_running
    return result
  end
  return nil
end

---Whether its own script has a function of this name.
---@param name string
---@return boolean
function Entity:has_function(name)
  return (self._info or handle.checked(self)).functions[name] or false
end

---As `Entity:invoke`, for a function that has been looked up.
---@param callee Listener|false
---@param argument any
---@return any
function dispatch.invoke(callee, argument)
  if callee then
    local was_running = running
    running = callee
    local result = callee.handler(callee.entity, argument)
    running = was_running
    return result
  end
end

---@return Running running
---@return Event|false cause
---@return integer depth
function dispatch.context()
  return running, cause, depth
end

---Goes back to a context.
---@param was_running Running
---@param event Event|false
---@param events_around integer
function dispatch.set_context(was_running, event, events_around)
  running, cause, depth = was_running, event, events_around
end

---Says whose function the error that is about to be raised should point at.
---@param entity Entity|false
---@param name string text on the line to point at
function dispatch.blame(entity, name)
  running = { entity = entity, name = name }
end

---@param new_spy function|false
function dispatch.set_spy(new_spy)
  spy = new_spy
end

---@return integer?
function dispatch.running_id()
  return running.entity and running.entity.id or nil
end

---The pack whose names the running script means.
---@return string?
function dispatch.pack()
  return running.entity and running.entity._info.pack or nil
end

---After a step or a query, whether or not it failed. No payload outlasts one.
function dispatch.reset()
  running, cause, depth, has_cancelled = NOTHING, false, 0, false
end

---For a future, which is neither traced nor watched.
---@return function put_back
function dispatch.set_aside()
  local tracing, logging, own_spy = dispatch.tracing, dispatch.logging, spy
  local was_running, old_cause, old_depth, had_cancelled = running, cause, depth, has_cancelled
  dispatch.tracing, dispatch.logging, spy, cause = false, false, false, false
  return function()
    dispatch.tracing, dispatch.logging, spy, has_cancelled = tracing, logging, own_spy, had_cancelled
    -- After an error, what was running stays on record to be blamed.
    running, cause, depth = raw.has_future_failed() and running or was_running, old_cause, old_depth
  end
end

return dispatch
