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

-- A payload's `_numbers` is one flat list, as it is made for every strike. It starts with the table of each number's
-- slot. A number has its base in that slot, and in the next its `Terms`, or false while it has only been set.
local SLOTS <const> = 1
local TERMS <const> = 1

---What was added, what it was multiplied by, its override or false, and then each percent bucket's total and name.
---@class (private) Terms
---@field [integer] any
---@field first integer? the index in the trace of its first change
---@field is_unexplained boolean? it has changed since the trace last showed its total

local ADDED <const> = 1
local FACTOR <const> = 2
local FIXED <const> = 3
local BUCKETS <const> = 4

local MOST_REMEMBERED <const> = 2000

---The small whole numbers that have passed `check_amount`. Looking one up is quicker than asking for its type.
---@type table<any, true>
local is_checked = {}

---@param name string
---@param amount any
local function check_amount(name, amount)
  -- Infinity less itself is not a number, and that is unequal to zero.
  if type(amount) ~= "number" or amount - amount ~= 0 then
    local found = type(amount) == "number" and "one that is not; look for a division by zero" or type(amount)
    error(("`%s` needs a finite number, found %s"):format(tostring(name), found), 0)
  elseif amount % 1 == 0 and amount >= -MOST_REMEMBERED and amount <= MOST_REMEMBERED then
    is_checked[amount] = true
  end
end

---@param payload Event
---@param name string
---@return Terms
local function terms_of(payload, name)
  local numbers = payload._numbers
  local place = numbers[SLOTS][name] + TERMS
  -- With room for one bucket.
  local terms = numbers[place] or { 0, 1, false, nil, nil }
  numbers[place] = terms
  return terms
end

---@param payload Event
---@param name string
---@param operation string
---@param amount number
---@param bucket string?
local function note(payload, name, operation, amount, bucket)
  local terms = terms_of(payload, name)
  if not terms.first then
    terms.first = raw.trace_end()
    local start = payload._numbers[payload._numbers[SLOTS][name]]
    if operation ~= "set" and start ~= 0 then
      raw.note_change(nil, terms.first, payload.name, name, "set", start)
    end
  end
  terms.is_unexplained = true
  raw.note_change(dispatch.running_id(), terms.first, payload.name, name, operation, amount, bucket)
end

---@param base number
---@param terms Terms
---@return number base
---@return number added
---@return number factor
---@return boolean is_fixed
local function parts(base, terms)
  if terms[FIXED] then
    return terms[FIXED], 0, 1, true
  end
  local factor, place = terms[FACTOR], BUCKETS
  while terms[place] do
    factor, place = factor * (terms[place] > -1 and 1 + terms[place] or 0), place + 2
  end
  return base, terms[ADDED], factor, false
end

---The parts of one of its numbers, from which `set`, `add` and `multiply` can build it again on another payload.
---@param name string
---@return number base
---@return number added
---@return number factor its percent buckets and multipliers together
---@return boolean is_fixed the base is an `override`
function Event:terms(name)
  local terms = terms_of(self, name)
  return parts(self._numbers[self._numbers[SLOTS][name]], terms)
end

---The value of one of its numbers.
---@param name string
---@return number
function Event:get(name)
  local numbers = self._numbers
  local slot = numbers[SLOTS][name]
  local terms = numbers[slot + TERMS]
  if not terms then
    return numbers[slot]
  end
  local base, added, factor = parts(numbers[slot], terms)
  local value = (base + added) * factor
  if value - value ~= 0 then
    error(("`%s` has grown too large to be a finite number; look for a multiplier that repeats"):format(name), 0)
  elseif terms.is_unexplained and (added ~= 0 or factor ~= 1) then
    terms.is_unexplained = false
    raw.note_change(nil, terms.first, self.name, name, "total", value, nil, { base, added, factor })
  end
  return value
end

---Sets the base of a number. What was added or multiplied still applies.
---@param name string
---@param base number
function Event:set(name, base)
  if not is_checked[base] then
    check_amount(name, base)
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
  if not is_checked[amount] then
    check_amount(name, amount)
  end
  if self._numbers[SLOTS][name] and amount ~= 0 then
    local terms = terms_of(self, name)
    terms[ADDED] = terms[ADDED] + amount
    if dispatch.tracing then
      note(self, name, "add", amount)
    end
  end
end

---Multiplies a number, with all that is added to it.
---@param name string
---@param factor number
function Event:multiply(name, factor)
  check_amount(name, factor)
  local terms = terms_of(self, name)
  terms[FACTOR] = terms[FACTOR] * factor
  if dispatch.tracing and factor ~= 1 then
    note(self, name, "multiply", factor)
  end
end

---Raises a number by a fraction. Fractions in one bucket add up, down to -1 at most, and buckets multiply.
---@param name string
---@param fraction number
---@param bucket string?
function Event:percent(name, fraction, bucket)
  check_amount(name, fraction)
  local terms, place = terms_of(self, name), BUCKETS
  while terms[place] and terms[place + 1] ~= bucket do
    place = place + 2
  end
  terms[place], terms[place + 1] = fraction + (terms[place] or 0), bucket
  if dispatch.tracing and fraction ~= 0 then
    note(self, name, "percent", fraction, bucket)
  end
end

---Fixes a number, whatever else is done to it.
---@param name string
---@param value number
function Event:override(name, value)
  check_amount(name, value)
  terms_of(self, name)[FIXED] = value
  if dispatch.tracing then
    note(self, name, "override", value)
  end
end

---@param name string
---@return fun(): any[] new_numbers makes those that a payload starts with
---@return table<string, number> declared
local function starting_numbers(name)
  local slots, known, declared = {}, {}, raw.event(name).numbers
  local items = ""
  for number, base in next, declared do
    slots[number], known[#known + 1] = SLOTS + 1 + (TERMS + 1) * #known, number
    items = ("%s, %q, false"):format(items, base)
  end
  setmetatable(slots, {
    __index = function(_, number)
      error(raw.unknown(("number of `%s`,"):format(name), tostring(number), known), 0)
    end,
  })
  -- Lua fills a table that is written out faster than it copies one.
  local source = ("local slots = ... return function() return { slots%s } end"):format(items)
  return load(source, "@pell/numbers.lua")(slots), declared
end

return { Event = Event, starting = starting_numbers }
