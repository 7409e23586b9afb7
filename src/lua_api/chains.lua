-- The whole list of listeners for an event, worked out once for each set of participants.
--
-- An event's chain is a tree. Each level is one role, with a branch for each entity that has held it, and each leaf is
-- a list of listeners, or false if there are none.
local handle = require("lua_api.handle")
local kinds = require("lua_api.protection").kinds
local listeners = require("lua_api.listeners")
local raw = require("lua_api.raw")

local chains = {}

---A role of an event that some script hears or, last and without a `role`, its `on_any_` handler.
---@class (private) Seat
---@field role string|false the field of the payload
---@field handler string
---@field next Seat|false

---A list of listeners or, if it has a `role`, a level that is indexed by whoever holds that role.
---@alias Chain table<any, any>|false

---By the name of a handler, the events that call it.
---@type table<string, string[]>
local events_of = {}

---@type table<string, Seat|false>
local first_seats = {}

---@param event string
---@return Seat|false
local function find_seats(event)
  local declared = raw.event(event)
  local roles = declared.heard_by
  local first = false ---@type Seat|false
  for index = #roles + 1, 1, -1 do
    local role = roles[index] and roles[index][1] or false
    local handler = role and roles[index][2] or "on_any_" .. declared.name
    if raw.is_defined(handler) then
      first, events_of[handler] = { role = role, handler = handler, next = first }, events_of[handler] or {}
      table.insert(events_of[handler], event)
    end
  end
  return first
end

---@param so_far Listener[]|false
---@param more Listener[]|false
---@return Listener[]|false
local function joined(so_far, more)
  return so_far and more and listeners.merge(so_far, more) or more or so_far
end

local level = { __mode = "k" }

---@param seat Seat|false
---@param so_far Listener[]|false
---@return Chain
local function chain_from(seat, so_far)
  -- Most handlers belong to content that is not in this fight.
  while seat and seat.role and not listeners.anyone[seat.handler] do
    seat = seat.next
  end
  if seat and seat.role then
    return setmetatable({ role = seat.role, seat = seat, so_far = so_far }, level)
  end
  return joined(so_far, seat and listeners.everyone[seat.handler])
end

function level.__index(known, participant)
  local seat, so_far = known.seat, known.so_far
  if kinds[participant] == "cell" then
    return chain_from(seat.next, joined(so_far, listeners.around(participant._key, seat.handler)))
  end
  -- A function is a method of the payload that shares the role's name.
  local heard = participant and type(participant) ~= "function" and handle.checked(participant)._listeners[seat.handler]
  local chain = chain_from(seat.next, joined(so_far, heard))
  known[participant] = chain
  return chain
end

---@type table<string, Chain>
local of_event = setmetatable({}, {
  __index = function(known, event)
    if first_seats[event] == nil then
      first_seats[event] = find_seats(event)
    end
    known[event] = chain_from(first_seats[event], false)
    return known[event]
  end,
})
chains.of_event = of_event

---False if nothing in the fight could hear an event now. Ask first where making its payload would be slow.
---@param name string
---@return boolean
function chains.is_heard(name)
  return of_event[name] and true
end

---Drops the chains of the events that call any of these handlers.
---@param handlers string[]
function chains.drop(handlers)
  for index = 1, #handlers do
    local events = events_of[handlers[index]]
    if events then
      for place = 1, #events do
        of_event[events[place]] = nil
      end
    end
  end
end

---To be called once all scripts are loaded, as an event that was emitted meanwhile knew only some of them.
function chains.forget_seats()
  first_seats, events_of = {}, {}
end

return chains
