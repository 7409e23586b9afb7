-- The numbers on an event's payload, which handlers change.
local dispatch = require("lua_api.dispatch")
local raw = require("lua_api.raw")

local type = type

---A payload. It can be emitted under several names in turn, as a process passes through its stages.
---A number reads `(base + additions) × each percent bucket × multipliers`, whatever order they came in.
---@class Event
---@field name string the event that it was made as, which declares its numbers
---@field cause Event? the event that was being handled when it was made
---@field cancelled string? why its latest emission was cancelled
---@field tags string[]?
---@field [string] any
local Event = {}

-- A payload's `_numbers` is one flat list, as it is made for every strike. Each number has three places in it, from
-- its slot on: its base, what was added and what it was multiplied by. Before those come:
local SLOTS <const> = 1
local EXTRAS <const> = 2

---What few numbers have.
---@class (private) Extra
---@field buckets { name: string?, total: number }[]?
---@field fixed number?
---@field first integer? the index in the trace of its first change
---@field is_unexplained boolean? it has changed since the trace last showed its total

---@param name string
---@param amount any
local function refuse_amount(name, amount)
  local found = type(amount) == "number" and "one that is not; look for a division by zero" or type(amount)
  error(("`%s` needs a finite number, found %s"):format(tostring(name), found), 0)
end

---@param name string
---@return number
local function refuse_overflow(name)
  error(("`%s` has grown too large to be a finite number; look for a multiplier that repeats"):format(name), 0)
end

---@param payload Event
---@param name string
---@return Extra
local function extra_of(payload, name)
  local numbers = payload._numbers
  local slot, extras = numbers[SLOTS][name], numbers[EXTRAS] or {}
  numbers[EXTRAS], extras[slot] = extras, extras[slot] or {}
  return extras[slot]
end

---@param payload Event
---@param name string
---@param operation string
---@param amount number
---@param bucket string?
local function note(payload, name, operation, amount, bucket)
  local extra = extra_of(payload, name)
  if not extra.first then
    extra.first = raw.trace_end()
    local start = payload._numbers[payload._numbers[SLOTS][name]]
    if operation ~= "set" and start ~= 0 then
      raw.note_change(nil, extra.first, payload.name, name, "set", start)
    end
  end
  extra.is_unexplained = true
  raw.note_change(dispatch.running_id(), extra.first, payload.name, name, operation, amount, bucket)
end

---The parts of one of its numbers, from which `set`, `add` and `multiply` can build it again on another payload.
---@param name string
---@return number base
---@return number added
---@return number factor its percent buckets and multipliers together
---@return boolean is_fixed the base is an `override`
function Event:terms(name)
  local numbers = self._numbers
  local slot = numbers[SLOTS][name]
  local extra, factor = numbers[EXTRAS] and numbers[EXTRAS][slot], numbers[slot + 2]
  if extra and extra.fixed then
    return extra.fixed, 0, 1, true
  end
  for index = 1, extra and extra.buckets and #extra.buckets or 0 do
    factor = factor * math.max(0, 1 + extra.buckets[index].total)
  end
  return numbers[slot], numbers[slot + 1], factor, false
end

---The value of one of its numbers.
---@param name string
---@return number
function Event:get(name)
  local numbers = self._numbers
  local slot = numbers[SLOTS][name]
  if not (numbers[EXTRAS] and numbers[EXTRAS][slot]) then
    local value = (numbers[slot] + numbers[slot + 1]) * numbers[slot + 2]
    if value - value == 0 then
      return value
    end
    refuse_overflow(name)
  end
  local extra = numbers[EXTRAS][slot]
  local base, added, factor = Event.terms(self, name)
  local value = (base + added) * factor
  if value - value ~= 0 then
    refuse_overflow(name)
  end
  if extra.is_unexplained and (added ~= 0 or factor ~= 1) then
    extra.is_unexplained = false
    raw.note_change(nil, extra.first, self.name, name, "total", value, nil, { base, added, factor })
  end
  return value
end

---Sets the base of a number. What was added or multiplied still applies.
---@param name string
---@param base number
function Event:set(name, base)
  -- Infinity less itself is not a number, and that is unequal to zero.
  if type(base) ~= "number" or base - base ~= 0 then
    refuse_amount(name, base)
  end
  local numbers = self._numbers
  local slot = numbers[SLOTS][name]
  if dispatch.tracing and numbers[slot] ~= base then
    note(self, name, "set", base)
  end
  numbers[slot] = base
end

---Adds to a number, before any percentage or multiplier applies.
---@param name string
---@param amount number
function Event:add(name, amount)
  if type(amount) ~= "number" or amount - amount ~= 0 then
    refuse_amount(name, amount)
  end
  local numbers = self._numbers
  local slot = numbers[SLOTS][name] + 1
  numbers[slot] = numbers[slot] + amount
  if dispatch.tracing and amount ~= 0 then
    note(self, name, "add", amount)
  end
end

---Multiplies a number, with all that is added to it.
---@param name string
---@param factor number
function Event:multiply(name, factor)
  if type(factor) ~= "number" or factor - factor ~= 0 then
    refuse_amount(name, factor)
  end
  local numbers = self._numbers
  local slot = numbers[SLOTS][name] + 2
  numbers[slot] = numbers[slot] * factor
  if dispatch.tracing and factor ~= 1 then
    note(self, name, "multiply", factor)
  end
end

---Raises a number by a fraction. Fractions in one bucket add up, down to -1 at most, and buckets multiply.
---@param name string
---@param fraction number
---@param bucket string?
function Event:percent(name, fraction, bucket)
  if type(fraction) ~= "number" or fraction - fraction ~= 0 then
    refuse_amount(name, fraction)
  end
  local extra = extra_of(self, name)
  local buckets, index = extra.buckets or {}, 1
  while buckets[index] and buckets[index].name ~= bucket do
    index = index + 1
  end
  buckets[index] = { name = bucket, total = fraction + (buckets[index] and buckets[index].total or 0) }
  extra.buckets = buckets
  if dispatch.tracing and fraction ~= 0 then
    note(self, name, "percent", fraction, bucket)
  end
end

---Fixes a number, whatever else is done to it.
---@param name string
---@param value number
function Event:override(name, value)
  if type(value) ~= "number" or value - value ~= 0 then
    refuse_amount(name, value)
  end
  extra_of(self, name).fixed = value
  if dispatch.tracing then
    note(self, name, "override", value)
  end
end

---@param name string
---@return any[] numbers that a payload starts with
---@return table<string, number> declared
local function starting_numbers(name)
  local slots, known, declared = {}, {}, raw.event(name).numbers
  local start = { slots, false }
  for number, base in next, declared do
    slots[number], known[#known + 1] = #start + 1, number
    table.move({ base, 0, 1 }, 1, 3, #start + 1, start)
  end
  setmetatable(slots, {
    __index = function(_, number)
      error(raw.unknown(("number of `%s`,"):format(name), tostring(number), known), 0)
    end,
  })
  return start, declared
end

return { Event = Event, starting = starting_numbers }
