-- The string library. It shows no addresses, and pays for a pattern before matching it.
local raw = require("lua_api.raw")
local scratch = require("lua_api.sandbox.scratch")

local find, gmatch, rep, format, type = string.find, string.gmatch, string.rep, string.format, type

local MAX_REPEAT = 1 << 24
local HAS_ADDRESS = { table = true, ["function"] = true, thread = true }
local IS_TEXT = { string = true, number = true }

local strings = {}

---`tostring`, with a number that is the same on every run in place of an address.
---@param ... any
---@return string
function strings.show(...)
  local value, text = ..., tostring(...)
  local meta = debug.getmetatable(value)
  if not HAS_ADDRESS[type(value)] or (meta and rawget(meta, "__tostring") ~= nil) then
    return text
  end
  return format("%s: 0x%08x", string.match(text, "^(.*): "), scratch.label(value))
end

---Bad arguments are left for Lua to refuse.
---@param text any
---@param pattern any
---@param start any counted from 1, or back from the end
---@param may_be_anchored boolean
---@param finds_all boolean
local function pay(text, pattern, start, may_be_anchored, finds_all)
  if IS_TEXT[type(text)] and IS_TEXT[type(pattern)] then
    text, pattern, start = tostring(text), tostring(pattern), math.tointeger(tonumber(start)) or 1
    local skipped = math.max(0, start < 0 and #text + start or start - 1)
    raw.spend_on_pattern(text, pattern, skipped, may_be_anchored and string.byte(pattern) == 94, finds_all)
  end
end

---@type table<string, function>
strings.library = {
  find = function(text, pattern, start, is_plain)
    if not (is_plain or type(pattern) == "string" and not find(pattern, "[%^$*+?.([%%-]")) then
      pay(text, pattern, start, true, false)
    elseif type(text) == "string" and type(pattern) == "string" and #pattern > 64 then
      raw.spend(#text / 256 * #pattern)
    end
    return find(text, pattern, start, is_plain)
  end,
  match = function(text, pattern, start)
    pay(text, pattern, start, true, false)
    return string.match(text, pattern, start)
  end,
  gmatch = function(text, pattern, start)
    pay(text, pattern, start, false, true)
    return gmatch(text, pattern, start)
  end,
  gsub = function(text, pattern, ...)
    pay(text, pattern, 1, true, true)
    return string.gsub(text, pattern, ...)
  end,
  rep = function(text, count, separator)
    local times = tonumber(count) or 0
    if times > MAX_REPEAT then
      error(format("`rep` needs a count of at most %d; look for a string that grows without end", MAX_REPEAT), 0)
    end
    raw.spend(times / 8)
    return rep(text, count, separator)
  end,
  format = function(template, ...)
    local values, place = table.pack(...), 0
    for conversion in gmatch(type(template) == "string" and template or "", "%%[-+ #%d.]*(.)") do
      place = place + (conversion == "%" and 0 or 1)
      if conversion == "p" then
        error("`%p` would differ from run to run; use `tostring`, or an entity's `id`", 0)
      elseif conversion == "s" and HAS_ADDRESS[type(values[place])] then
        values[place] = strings.show(values[place])
      end
    end
    return format(template, table.unpack(values, 1, values.n))
  end,
}
for name in gmatch("byte char len lower pack packsize reverse sub unpack upper", "%a+") do
  strings.library[name] = string[name]
end

return strings
