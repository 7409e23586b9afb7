-- As much of JSON as Pell's messages need, since LÖVE has none. `null` is read as nil.
local json = {}

local ESCAPES = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local WORDS = { ["true"] = true, ["false"] = false }

---A table with no text keys is written as a list.
---@param value any
---@return string
function json.encode(value)
  if type(value) == "string" then
    local escaped = value:gsub('[%z\1-\31"\\]', function(character)
      return ("\\u%04x"):format(character:byte())
    end)
    return '"' .. escaped .. '"'
  elseif type(value) == "number" then
    return ("%.17g"):format(value)
  elseif type(value) ~= "table" then
    return value == nil and "null" or tostring(value)
  end
  local parts = {}
  if type(next(value)) == "string" then
    for key, item in pairs(value) do
      parts[#parts + 1] = json.encode(key) .. ":" .. json.encode(item)
    end
    return "{" .. table.concat(parts, ",") .. "}"
  end
  for index, item in ipairs(value) do
    parts[index] = json.encode(item)
  end
  return "[" .. table.concat(parts, ",") .. "]"
end

---Pell writes `\u` only for control characters.
---@param text string
---@param start integer Just after the opening quote.
---@return string value, integer after
local function read_string(text, start)
  local parts = {}
  while true do
    local stop = assert(text:find('["\\]', start))
    parts[#parts + 1] = text:sub(start, stop - 1)
    local escape = text:sub(stop + 1, stop + 1)
    if text:sub(stop, stop) == '"' then
      return table.concat(parts), stop + 1
    elseif escape == "u" then
      parts[#parts + 1], start = string.char(tonumber(text:sub(stop + 2, stop + 5), 16)), stop + 6
    else
      parts[#parts + 1], start = ESCAPES[escape] or escape, stop + 2
    end
  end
end

---@param text string As Pell writes it, with no spaces between its parts.
---@param at integer
---@return any value, integer after
local function read(text, at)
  local first = text:sub(at, at)
  if first == '"' then
    return read_string(text, at + 1)
  elseif first ~= "{" and first ~= "[" then
    local word = text:match("^[%w.+-]+", at)
    return tonumber(word) or WORDS[word], at + #word
  elseif text:find("^[]}]", at + 1) then
    return {}, at + 2
  end
  local result, count = {}, 0
  repeat
    count = count + 1
    ---@type integer|string
    local key = count
    if first == "{" then
      key, at = read_string(text, at + 2)
    end
    result[key], at = read(text, at + 1)
  until text:sub(at, at) ~= ","
  return result, at + 1
end

---@param text string
---@return any
function json.decode(text)
  return (read(text, 1))
end

return json
