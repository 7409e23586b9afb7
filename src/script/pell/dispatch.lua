-- Calling scripts: telling listeners of an event, deferring work, and keeping track of what is running.
local cell = require("pell.cell")
local handle = require("pell.handle")
local listeners = require("pell.listeners")
local raw = require("pell.raw")

local memory, everyone, merge = handle.memory, listeners.everyone, listeners.merge

---@class Entity
local Entity = handle.Entity

local MAX_DEPTH <const> = 64
local GREAT_DEPTH <const> = MAX_DEPTH // 2
local MAX_DEFERRED = 10000

-- False and not nil, so that the fields keep their places.
local dispatch = {
  tracing = false,
  logging = false,
  ---@type Entity|false
  running = false,
  ---The name of the function that is running.
  ---@type string|false
  doing = false,
  ---@type Event|false
  cause = false,
  depth = 0,
  ---Set by `pell.watch`.
  ---@type function|false
  spy = false,
}

---@type { run: function, running: Entity|false, doing: string|false, cause: Event|false }[]
local deferred = {}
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

---@param depth integer
local function go_deep(depth)
  local fields = dispatch.running and memory[dispatch.running]
  chain[depth] = fields and ("%s in %s"):format(dispatch.doing, fields._info.path)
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
  local running, doing, cause, depth = dispatch.running, dispatch.doing, dispatch.cause, dispatch.depth + 1
  if depth >= GREAT_DEPTH then
    go_deep(depth)
  end
  local is_traced, spy, went_ahead = dispatch.tracing, dispatch.spy, true
  local traced_cause = is_traced and raw.open(name, false)
  dispatch.cause, dispatch.depth = event, depth
  for index = 1, #hearers do
    local listener = hearers[index]
    local entity = listener.entity
    if listener.fields.active or still_serves(entity, listener.participant) then
      dispatch.running, dispatch.doing = entity, listener.name
      if spy then
        spy(hearers, index, event)
      else
        listener.handler(entity, event)
      end
      if event.cancelled then
        went_ahead = false
        break
      end
    end
  end
  dispatch.running, dispatch.doing, dispatch.cause, dispatch.depth = running, doing, cause, depth - 1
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
  if event.cancelled then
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

local function resume(running, doing, ...)
  dispatch.running, dispatch.doing = running, doing
  return ...
end

---Calls a function of its script, with itself as `self`. Does nothing if the script has none of that name.
---@param name string
---@param ... any
---@return any ...
function Entity:call(name, ...)
  local handler = (memory[self] or handle.fields(self))._info.script[name]
  if handler then
    local running, doing = dispatch.running, dispatch.doing
    dispatch.running, dispatch.doing = self, name
    return resume(running, doing, handler(self, ...))
  end
end
dispatch.call = Entity.call

---The pack whose names the running script means.
---@return string?
function dispatch.pack()
  return dispatch.running and memory[dispatch.running]._info.pack or nil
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
  dispatch.running, dispatch.doing, dispatch.cause, deferred = false, false, false, {}
end

---Drops what a query deferred.
function dispatch.discard()
  deferred = deferred[1] and {} or deferred
end

---To be called once all scripts are loaded, as an event that was emitted meanwhile knew only some of them.
function dispatch.forget_audiences()
  for name in next, audiences do
    audiences[name] = nil
  end
end

function dispatch.forget()
  dispatch.running, dispatch.doing, dispatch.cause, dispatch.depth = false, false, false, 0
  deferred = {}
end

return dispatch
