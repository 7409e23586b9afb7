-- The string library, guarded. The instruction count cannot see time spent inside it, and `%p` would leak addresses.
local raw = require("lua_api.raw")

local find, gmatch, rep, format, sub = string.find, string.gmatch, string.rep, string.format, string.sub

local MAX_STEPS = 2e8
local MAX_REPEAT = 1 << 24

local strings = {}

---Like `tostring`, without addresses.
---@param value any
---@return string
function strings.show(value)
  local text = tostring(value)
  return (type(value) == "table" or type(value) == "function") and string.match(text, "^(.*): 0?x?%x+$") or text
end

---The index of the last character of the pattern item that starts at `index`.
---@param pattern string
---@param index integer
---@return integer
local function item_end(pattern, index)
  local first = sub(pattern, index, index)
  if first == "[" then
    index = index + (sub(pattern, index + 1, index + 1) == "^" and 2 or 1)
    repeat
      index = index + (sub(pattern, index, index) == "%" and 2 or 1)
    until index > #pattern or sub(pattern, index, index) == "]"
    return index
  end
  return first == "%" and index + 1 or index
end

---An upper bound on the steps that matching takes: the ways to share the subject among the pattern's repeats.
---@param subject string
---@param pattern string
---@return number
local function worst_case(subject, pattern)
  local length = #subject + 1.0
  local by_runs, by_length, repeats, options = length, length, 1, 1.0
  local index = 1
  while index <= #pattern do
    local last = item_end(pattern, index)
    local item, suffix = sub(pattern, index, last), sub(pattern, last + 1, last + 1)
    if find(item, "^%%[b1-9]") then
      options = options * length
    elseif suffix == "?" then
      options, last = options * 2, last + 1
    elseif find(suffix, "[*+-]") and not find(item, "^[()]") then
      local longest = 0
      for run in gmatch(subject, (find(item, "^%p$") and item ~= "." and "%" .. item or item) .. "+") do
        longest = math.max(longest, #run)
      end
      repeats, last = repeats + 1, last + 1
      by_runs, by_length = by_runs * (longest + 1), by_length * (length + repeats) / repeats
    end
    index = last + 1
  end
  return math.min(by_runs, by_length) * options * (1 + #pattern // 8)
end

---@param match function
---@return function
local function guarded(match)
  return function(subject, pattern, ...)
    local is_text = (type(subject) == "string" or type(subject) == "number") and type(pattern) == "string"
    if is_text then
      local is_plain = match == find and ({ ... })[2]
      local steps = is_plain and #tostring(subject) * (1 + #pattern // 32) or worst_case(tostring(subject), pattern)
      if steps > MAX_STEPS then
        error("this pattern could take too long on this text; use fewer of `*`, `+`, `-` and `?`, or shorter text", 2)
      end
      raw.spend(steps / 40)
    end
    return match(subject, pattern, ...)
  end
end

---@type table<string, function>
strings.library = {
  find = guarded(find),
  match = guarded(string.match),
  gmatch = guarded(gmatch),
  gsub = guarded(string.gsub),
  rep = function(text, count, separator)
    if type(count) ~= "number" or count > MAX_REPEAT then
      error(format("`rep` needs a count of at most %d; look for a string that grows without end", MAX_REPEAT), 2)
    end
    raw.spend(count / 8)
    return rep(text, count, separator)
  end,
  format = function(template, ...)
    for conversion in gmatch(template, "%%[-+ #%d.]*(.)") do
      if conversion == "p" then
        error("`%p` would differ from run to run; show an entity's `id` instead", 2)
      end
    end
    local values = table.pack(...)
    for index = 1, values.n do
      local kind = type(values[index])
      values[index] = (kind == "table" or kind == "function") and strings.show(values[index]) or values[index]
    end
    return format(template, table.unpack(values, 1, values.n))
  end,
}
for _, name in ipairs({ "byte", "char", "len", "lower", "reverse", "sub", "upper" }) do
  strings.library[name] = string[name]
end

return strings
