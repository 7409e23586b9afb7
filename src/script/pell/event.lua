-- An event's payload, and the numbers on it that handlers change.
local dispatch = require("pell.dispatch")
local raw = require("pell.raw")

local event = {}

---A payload. It can be emitted under several names in turn, as a process passes through its stages.
---A number reads `(base + additions) × each percent bucket × multipliers`, whatever order they came in.
---@class Event
---@field name string the event that it was made as, which declares its numbers
---@field cause Event? the event that was being handled when it was made
---@field cancelled string? why its latest emission was cancelled
---@field tags string[]?
---@field [string] any
local Event = {}

---@class Tally
---@field base number
---@field added number
---@field factor number
---@field buckets { name: string?, total: number }[]?
---@field fixed number?
---@field first integer? the index in the trace of its first change
---@field is_unexplained boolean? it has changed since the trace last showed its total

---@param payload Event
---@param name string
---@return number
local function start_of(payload, name)
  local numbers = dispatch.events[payload.name].numbers
  if numbers[name] then
    return numbers[name]
  end
  local known = {}
  for number in next, numbers do
    known[#known + 1] = number
  end
  error(raw.unknown(("number of `%s`,"):format(payload.name), tostring(name), known), 0)
end

---@param payload table
---@param name string
---@param amount any
---@return Tally
local function tally_of(payload, name, amount)
  -- Infinity less itself is not a number, and that is unequal to zero.
  if type(amount) ~= "number" or amount - amount ~= 0 then
    local found = type(amount) == "number" and "one that is not; look for a division by zero" or type(amount)
    error(("`%s` needs a finite number, found %s"):format(tostring(name), found), 0)
  end
  local tallies = payload.tallies
  if not tallies then
    tallies = {}
    rawset(payload, "tallies", tallies)
  end
  local tally = tallies[name]
  if not tally then
    tally = { base = start_of(payload, name), added = 0, factor = 1 }
    tallies[name] = tally
  end
  return tally
end

---@param payload Event
---@param name string
---@param operation string
---@param amount number
---@param bucket string?
local function note(payload, name, operation, amount, bucket)
  local tally = payload.tallies[name]
  if not tally.first then
    tally.first = raw.trace_end()
    local start = start_of(payload, name)
    if operation ~= "set" and start ~= 0 then
      raw.note_change(nil, tally.first, payload.name, name, "set", start)
    end
  end
  tally.is_unexplained = true
  raw.note_change(dispatch.running and dispatch.running.id, tally.first, payload.name, name, operation, amount, bucket)
end

---The value of one of its numbers.
---@param name string
---@return number
function Event:get(name)
  local tally = self.tallies and self.tallies[name]
  if not tally then
    return start_of(self, name)
  elseif tally.fixed then
    return tally.fixed
  end
  local factor = tally.factor
  if tally.buckets then
    for _, bucket in ipairs(tally.buckets) do
      factor = factor * (1 + bucket.total)
    end
  end
  local value = (tally.base + tally.added) * factor
  if tally.is_unexplained and (tally.added ~= 0 or factor ~= 1) then
    tally.is_unexplained = false
    raw.note_change(nil, tally.first, self.name, name, "total", value, nil, { tally.base, tally.added, factor })
  end
  return value
end

---Sets the base of a number. What was added or multiplied still applies.
---@param name string
---@param base number
function Event:set(name, base)
  local tally = tally_of(self, name, base)
  local is_news = tally.base ~= base
  tally.base = base
  if dispatch.tracing and is_news then
    note(self, name, "set", base)
  end
end

---@param name string
---@param amount number
function Event:add(name, amount)
  local tally = tally_of(self, name, amount)
  tally.added = tally.added + amount
  if dispatch.tracing and amount ~= 0 then
    note(self, name, "add", amount)
  end
end

---@param name string
---@param factor number
function Event:multiply(name, factor)
  local tally = tally_of(self, name, factor)
  tally.factor = tally.factor * factor
  if dispatch.tracing and factor ~= 1 then
    note(self, name, "multiply", factor)
  end
end

---Raises a number by a fraction. Fractions in one bucket add up, and buckets multiply.
---@param name string
---@param fraction number
---@param bucket string?
function Event:percent(name, fraction, bucket)
  local tally = tally_of(self, name, fraction)
  local buckets, index = tally.buckets or {}, 1
  while buckets[index] and buckets[index].name ~= bucket do
    index = index + 1
  end
  buckets[index] = { name = bucket, total = fraction + (buckets[index] and buckets[index].total or 0) }
  tally.buckets = buckets
  if dispatch.tracing and fraction ~= 0 then
    note(self, name, "percent", fraction, bucket)
  end
end

---Fixes a number, whatever else is done to it.
---@param name string
---@param value number
function Event:override(name, value)
  tally_of(self, name, value).fixed = value
  if dispatch.tracing then
    note(self, name, "override", value)
  end
end

---Stops this emission: later handlers do not hear it, and `emit` returns false.
---@param reason string
function Event:cancel(reason)
  if type(reason) ~= "string" then
    error("cancelling needs a reason; give one in a few words", 2)
  end
  self.cancelled = reason
  if dispatch.tracing then
    raw.note_cancel(dispatch.running and dispatch.running.id, ("%s is cancelled: %s"):format(self.name, reason))
  end
end

---@param tag string
---@return boolean
function Event:is(tag)
  local tags = self.tags
  for index = 1, tags and #tags or 0 do
    if tags and tags[index] == tag then
      return true
    end
  end
  return false
end

---@param tag string
function Event:tag(tag)
  -- The list may be a definition's, or shared with another event.
  local tags = self.tags or {}
  self.tags = table.move(tags, 1, #tags, 1, {})
  self.tags[#tags + 1] = tag
end

---Tells those who hear an event about this payload.
---@param name string? its own name by default
---@return boolean went_ahead false if a handler cancelled it
function Event:emit(name)
  return dispatch.emit(self, name or self.name)
end

---A class of payloads: add methods to it, and make one with `new`.
---@param name string
---@return table
function event.class(name)
  local class = { name = name }
  -- Copied, not inherited: most reads of a payload are of fields that it lacks, and each level would be searched.
  for key, method in next, Event do
    class[key] = method
  end
  local meta, numbers = { __index = class, __metatable = false }, dispatch.events[name].numbers
  function meta.__newindex(payload, key, value)
    if numbers[key] and type(value) == "number" then
      error(string.format("`%s` is one of this event's numbers; change it with `:set`, `:add` or `:multiply`", key), 2)
    end
    rawset(payload, key, value)
  end
  function class.new(fields)
    fields = fields or {}
    fields.cause = fields.cause or dispatch.cause
    return setmetatable(fields, meta)
  end
  return class
end

---@type table<string, table>
local plain_classes = {}

---@param name string
---@param fields table?
---@return Event
function event.new(name, fields)
  plain_classes[name] = plain_classes[name] or event.class(name)
  return plain_classes[name].new(fields)
end

return event
