-- Making an event's payload, tagging it, emitting it and cancelling it.
local dispatch = require("lua_api.dispatch")
local numbers = require("lua_api.numbers")
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")

local kinds, rawset, type = protection.kinds, rawset, type

local event = {}

local MOST_TAGS <const> = 10000

---@class Event
local Event = numbers.Event

---Stops this emission: later handlers do not hear it, and `emit` returns false.
---@param reason string
function Event:cancel(reason)
  if type(reason) ~= "string" then
    error("cancelling needs a reason; give one in a few words", 2)
  end
  protection.check(nil, self, "cancelled", reason)
  self.cancelled = reason
  if dispatch.tracing then
    raw.note_cancel(dispatch.running_id(), ("%s is cancelled: %s"):format(self.name, reason))
  end
end

---Whether it has a tag.
---@param tag string
---@return boolean
function Event:is(tag)
  local tags = self.tags
  if not tags then
    return false
  elseif tags[2] == nil then
    -- Most have one tag, and a loop is slow to start.
    return tags[1] == tag and tag ~= nil
  end
  for index = 1, MOST_TAGS do
    local own = tags[index]
    if own == nil then
      return false
    elseif own == tag then
      return true
    end
  end
  return false
end

---Gives it a tag.
---@param tag string
function Event:tag(tag)
  if kinds[self] then
    protection.check(nil, self, "tags", tag)
  elseif Event.is(self, tag) then
    return
  end
  -- A copy, as the list may be a definition's, or shared with another event.
  local old = self.tags
  local tags = old and old[2] and { table.unpack(old) } or { old and old[1] or nil, nil }
  tags[#tags + 1] = tag
  rawset(self, "tags", tags)
end

---Tells those who hear an event about this payload.
---@param name string? its own name by default
---@return boolean went_ahead false if a handler cancelled it
function Event:emit(name)
  return dispatch.emit(self, name)
end

---A class of payloads: add methods to it, and make one with `new`.
---@param name string
---@return table
function event.class(name)
  local new_numbers, declared = numbers.starting(name)
  local has_numbers = next(declared) ~= nil
  local class = { name = raw.event(name).name, _numbers = not has_numbers and new_numbers() or nil }
  -- Copied, not inherited: most reads of a payload are of fields that it lacks, and each level would be searched.
  for key, method in next, Event do
    class[key] = method
  end
  class.emit = dispatch.emit
  local meta = { __index = class, __pell = "event", __metatable = false }
  function meta.__newindex(payload, key, value)
    if declared[key] and type(value) == "number" then
      error(string.format("`%s` is one of this event's numbers; change it with `:set`, `:add` or `:multiply`", key), 2)
    elseif key == "cancelled" then
      dispatch.notice_cancellation()
    end
    rawset(payload, key, value)
  end
  class.new = dispatch.constructor(meta, has_numbers and new_numbers)
  return class
end

---The class of each event's plain payloads.
---@type table<string, table>
local classes = setmetatable({}, {
  __index = function(known, name)
    known[name] = event.class(name)
    return known[name]
  end,
})
event.classes = classes

---Makes a payload and emits it.
---@param name string
---@param fields table?
---@return Event
function event.emit(name, fields)
  local class = classes[name]
  local payload = class.new(fields)
  dispatch.emit(payload, class.name)
  return payload
end

return event
