-- Calling scripts: telling listeners of an event, and keeping track of what is running.
local cell = require("lua_api.cell")
local handle = require("lua_api.handle")
local listeners = require("lua_api.listeners")
local raw = require("lua_api.raw")

local memory, everyone, merge = handle.memory, listeners.everyone, listeners.merge

---@class Entity
local Entity = handle.Entity

local MAX_DEPTH <const> = 64
local GREAT_DEPTH <const> = MAX_DEPTH // 2

-- False and not nil, so that the fields keep their places.
local dispatch = {
  tracing = false,
  logging = false,
  ---Set by `pell.watch`.
  ---@type function|false
  spy = false,
}

-- The context: whose function is running, its name, the event being handled, and how many events lie around that.
-- These are locals, as every event and every call changes them.
local running = false ---@type Entity|false
local doing = false ---@type string|false
local cause = false ---@type Event|false
local depth = 0

---In this step. Few steps do, and it is slow to look for a field that a payload lacks.
local has_cancelled = false

---What emitted the event at each great depth, for the message when events never stop.
---@type table<integer, string|false>
local chain = {}

---One role of an event. Only those that some script listens for have one.
---@class (private) Seat
---@field field string of the payload
---@field handler string
---@field next Seat|false

---@type table<string, { first: Seat|false, any: string|false }>
local audiences = setmetatable({}, {
  __index = function(known, name)
    local roles, any = raw.event(name).heard_by, "on_any_" .. name
    local first = false ---@type Seat|false
    for index = #roles, 1, -1 do
      local field, handler = table.unpack(roles[index])
      first = raw.is_defined(handler) and { field = field, handler = handler, next = first } or first
    end
    known[name] = { first = first, any = raw.is_defined(any) and any }
    return known[name]
  end,
})

---A participant hears its own events even while it is dormant, and so do its attachments that are not.
---@param entity Entity?
---@param participant Entity|false
---@return boolean
local function still_serves(entity, participant)
  return entity ~= nil
    and entity.exists
    and (entity == participant or (not entity.dormant and still_serves(entity.host, participant)))
end

local function go_deep()
  local fields = running and memory[running]
  chain[depth] = fields and ("%s in %s"):format(doing, fields._info.path)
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
  error(message:format(table.concat(links, " -> ")), 0)
end

---@param hearers Listener[]
---@param event Event
---@param name string
---@return boolean went_ahead
local function tell(hearers, event, name)
  local was_running, was_doing, old_cause, old_depth = running, doing, cause, depth
  cause, depth = event, old_depth + 1
  if depth >= GREAT_DEPTH then
    go_deep()
  end
  local is_traced, spy, went_ahead = dispatch.tracing, dispatch.spy, true
  local traced_cause = is_traced and raw.open(name, false)
  for index = 1, #hearers do
    local listener = hearers[index]
    local entity = listener.entity
    if listener.fields.active or still_serves(entity, listener.participant) then
      running, doing = entity, listener.name
      if spy then
        spy(hearers, index, event)
      else
        listener.handler(entity, event)
      end
      if has_cancelled and event.cancelled then
        went_ahead = false
        break
      end
    end
  end
  running, doing, cause, depth = was_running, was_doing, old_cause, old_depth
  if is_traced then
    raw.close(traced_cause)
  end
  return went_ahead
end

---Tells all who hear `name`, until one cancels it. Listeners that are attached meanwhile wait for the next event.
---@param event Event
---@param name string? the event's own by default
---@return boolean went_ahead
function dispatch.emit(event, name)
  name = name or event.name
  local audience, hearers = audiences[name], false ---@type table, Listener[]|false
  if has_cancelled and event.cancelled then
    event.cancelled = nil
  end
  local seat = audience.first
  while seat do
    local participant = event[seat.field]
    if participant then
      local fields = memory[participant]
      local heard
      if fields then
        heard = fields._listeners[seat.handler]
      elseif cell.keys[participant] then
        heard = listeners.around(participant, seat.handler)
      elseif type(participant) ~= "function" then
        -- A function is a method of the payload that shares the role's name. Anything else is refused here.
        handle.fields(participant)
      end
      if heard then
        hearers = hearers and merge(hearers, heard) or heard
      end
    end
    seat = seat.next
  end
  local any = audience.any
  any = any and everyone[any]
  if any then
    hearers = hearers and merge(hearers, any) or any
  end
  if hearers then
    return tell(hearers, event, name)
  end
  return true
end

---To be called when a payload gains its `cancelled`.
function dispatch.notice_cancellation()
  has_cancelled = true
end

local function resume(was_running, was_doing, ...)
  running, doing = was_running, was_doing
  return ...
end

---Calls a function of its script, with itself as `self`. Does nothing if the script has none of that name.
---@param name string
---@param ... any
---@return any ...
function Entity:call(name, ...)
  local handler = (memory[self] or handle.fields(self))._info.script[name]
  if handler then
    local was_running, was_doing = running, doing
    running, doing = self, name
    return resume(was_running, was_doing, handler(self, ...))
  end
end
dispatch.call = Entity.call

---@return Entity|false running
---@return string|false doing
---@return Event|false cause
---@return integer depth
function dispatch.context()
  return running, doing, cause, depth
end

---Goes back to a context or, before an error is raised, says whose function is to blame.
---@param entity Entity|false
---@param name string|false
---@param event Event|false|nil
---@param events_around integer?
function dispatch.set_context(entity, name, event, events_around)
  running, doing, cause, depth = entity, name, event or false, events_around or 0
end

---@return integer?
function dispatch.running_id()
  return running and running.id or nil
end

---@return Event?
function dispatch.cause()
  return cause or nil
end

---The pack whose names the running script means.
---@return string?
function dispatch.pack()
  return running and memory[running]._info.pack or nil
end

---To be called once all scripts are loaded, as an event that was emitted meanwhile knew only some of them.
function dispatch.forget_audiences()
  for name in next, audiences do
    audiences[name] = nil
  end
end

---After a step or a query, whether or not it failed. No payload outlasts one.
function dispatch.reset()
  running, doing, cause, depth, has_cancelled = false, false, false, 0, false
end

return dispatch
