-- Any value in words: for the console, the locals of an error, and the debugger.
local kinds = require("lua_api.protection").kinds
local views = require("lua_api.views")

local describe = {}

---No more keys than this are read from one table.
local MOST_KEYS <const> = 10000
local RANKS = { number = 1, string = 2 }

---One key of a table, or one variable.
---@class (private) NamedValue
---@field name string
---@field value any
---@field is_listed boolean? whether it is an item of a list, whose place goes without saying

---How much to write.
---@class (private) Wording
---@field depth integer of the tables within tables; payloads, which are large, get half of it
---@field room integer about how many characters are left
---@field is_exact boolean? whether text is quoted, and an entity has its label

---@param value any
---@param field string
---@return any
local function metafield(value, field)
  return rawget(debug.getmetatable(value) or {}, field)
end

---@param value any
---@return boolean
function describe.is_payload(value)
  return type(value) == "table" and metafield(value, "__pell") == "event"
end

---A value that is written whole, and not by its entries. Gives nothing for any other.
---@param value any
---@param is_exact boolean?
---@return string?
local function atom(value, is_exact)
  local kind = type(value)
  if kind == "string" then
    return is_exact and string.gsub(string.format("%q", string.sub(value, 1, 1000)), "\\\n", "\\n") or value
  elseif kinds[value] == "entity" then
    local label = is_exact and value.exists and value.label
    return label and ("%s (%s)"):format(value, label) or tostring(value)
  elseif kind == "function" or kind == "thread" or kind == "userdata" then
    return kind
  elseif kind ~= "table" or metafield(value, "__tostring") then
    local is_shown, text = pcall(tostring, value)
    return is_shown and text or "table"
  end
end

---@param key any
---@return string
local function name_of(key)
  if type(key) == "string" and string.find(key, "^[%a_][%w_]*$") then
    return key
  elseif kinds[key] == "entity" and not (key.exists and key.label) then
    return ("[%s #%d]"):format(key, key.id)
  end
  return kinds[key] == "cell" and tostring(key) or ("[%s]"):format(atom(key, true) or "table")
end

---@param a table
---@param b table
---@return boolean
local function comes_first(a, b)
  local rank_a, rank_b = RANKS[type(a.key)] or 3, RANKS[type(b.key)] or 3
  if rank_a ~= rank_b then
    return rank_a < rank_b
  end
  return rank_a == 3 and a.name < b.name or rank_a < 3 and a.key < b.key
end

---A table's entries, with its list first. A payload's numbers are among them.
---@param value table
---@return NamedValue[]
function describe.entries(value)
  local listed, keyed, is_payload = {}, {}, describe.is_payload(value)
  local contents, own_pairs = views.contents(value), metafield(value, "__pairs")
  while #listed < MOST_KEYS and not own_pairs and rawget(contents, #listed + 1) ~= nil do
    local place = #listed + 1
    listed[place] = { name = ("[%d]"):format(place), value = contents[place], is_listed = true }
  end
  local read = 0
  for key, item in pairs(contents) do
    read = read + 1
    local is_listed = math.type(key) == "integer" and listed[key]
    if read > MOST_KEYS then
      break
    elseif not (is_listed or is_payload and key == "_numbers") then
      keyed[#keyed + 1] = { key = key, name = name_of(key), value = item }
    end
  end
  for number in next, is_payload and value._numbers[1] or {} do
    -- Not through `get`, which would write in the trace.
    local base, added, factor = value.terms(value, number)
    local total = (base + added) * factor
    keyed[#keyed + 1] = { key = number, name = number, value = math.tointeger(total) or total }
  end
  table.sort(keyed, comes_first)
  return table.move(keyed, 1, #keyed, #listed + 1, listed)
end

---@param value any
---@param wording Wording
---@param around table[] the tables that it lies in
---@return string
local function write(value, wording, around)
  local text = atom(value, wording.is_exact)
  if text then
    wording.room = wording.room - #text
    return text
  end
  local title = describe.is_payload(value) and value.name .. " " or ""
  for _, outer in ipairs(around) do
    if rawequal(outer, value) then
      return title .. "{itself}"
    end
  end
  if #around >= (title == "" and wording.depth or wording.depth // 2) then
    return title .. (next(views.contents(value)) == nil and "{}" or "{…}")
  end
  local parts = {}
  table.insert(around, value)
  for place, entry in ipairs(describe.entries(value)) do
    if wording.room <= 0 then
      parts[place] = "…"
      break
    end
    local key = entry.is_listed and "" or entry.name .. " = "
    wording.room = wording.room - #key - #", "
    parts[place] = key .. write(entry.value, wording, around)
  end
  table.remove(around)
  return ("%s{%s}"):format(title, table.concat(parts, ", "))
end

---For the console: with all the tables within it, as far as they fit in a line of the log.
---@param value any
---@return string
function describe.fully(value)
  return write(value, { depth = 8, room = 800 }, {})
end

---For a variable: in about one line.
---@param value any
---@return string
function describe.briefly(value)
  return write(value, { depth = 2, room = 90, is_exact = true }, {})
end

return describe
