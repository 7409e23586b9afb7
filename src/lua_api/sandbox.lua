-- The globals that scripts see: no files, processes, clock or bytecode, nothing that differs from run to run,
-- and nowhere to keep state.
local api = require("lua_api.api")
local cell = require("lua_api.cell")
local definition = require("lua_api.definition")
local dispatch = require("lua_api.dispatch")
local frozen = require("lua_api.frozen")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")
local state = require("lua_api.state")
local strings = require("lua_api.strings")

local sandbox = {
  ---The scripts being loaded, innermost last.
  ---@type string[]
  loading = {},
}

local RANKS = { number = 1, string = 2, boolean = 3 }
local NOT_OFFERED = "scripts reach no files, processes, clock or bytecode"
local WITHHELD = {
  coroutine = "a suspended function would not survive a reload, so use `self:after` or `core.channel`",
  os = NOT_OFFERED .. ", and game time is `pell.now()`",
}
for name in string.gmatch("io load loadfile loadstring dofile package debug collectgarbage rawset", "%a+") do
  WITHHELD[name] = NOT_OFFERED
end

---@param key any
---@return integer rank
---@return any within_rank
local function place_of(key)
  if RANKS[type(key)] then
    return RANKS[type(key)], key == true and 1 or key or 0
  elseif handle.memory[key] then
    return 4, key.id
  elseif cell.keys[key] then
    return 5, cell.keys[key]
  end
  error("these keys have no stable order; use numbers, text, entities or cells as keys", 0)
end

local function key_precedes(a, b)
  local rank_a, value_a = place_of(a)
  local rank_b, value_b = place_of(b)
  return rank_a < rank_b or (rank_a == rank_b and value_a < value_b)
end

---@param value any
---@return table
local function table_in(value)
  return type(value) == "table" and frozen.contents(value) or error("expected a table, found " .. type(value), 0)
end

local function stable_pairs(value)
  local contents, keys, index = table_in(value), {}, 0
  for key in next, contents do
    keys[#keys + 1] = key
  end
  table.sort(keys, key_precedes)
  return function()
    repeat
      index = index + 1
    until keys[index] == nil or rawget(contents, keys[index]) ~= nil
    return keys[index], rawget(contents, keys[index])
  end
end

local function stable_next(value, after)
  local contents, best = table_in(value), nil
  for key in next, contents do
    if (after == nil or key_precedes(after, key)) and (best == nil or key_precedes(key, best)) then
      best = key
    end
  end
  if best ~= nil then
    return best, contents[best]
  end
  return nil
end

---Lua's own sort picks pivots by the clock, so ties would come out differently from run to run.
local function stable_sort(list, precedes)
  local items, order = table.move(list, 1, #list, 1, {}), {}
  for index = 1, #items do
    order[index] = index
  end
  precedes = precedes or function(a, b)
    return a < b
  end
  table.sort(order, function(a, b)
    return precedes(items[a], items[b]) or (a < b and not precedes(items[b], items[a]))
  end)
  for index, from in ipairs(order) do
    list[index] = items[from]
  end
end

---A limit that was passed is not the script's to catch.
local function caught(running, doing, cause, depth, read_only, ok, ...)
  if not ok then
    local text = tostring((...))
    local is_limit = string.find(text, "not enough memory", 1, true) or string.find(text, "stack overflow", 1, true)
    if is_limit or raw.breached() or string.find(text, " without end", 1, true) then
      error((...), 0)
    end
    dispatch.set_context(running, doing, cause, depth)
    state.set_read_only(read_only)
    return false, type((...)) == "userdata" and string.match(text, "^[^\n]*") or (...)
  end
  return ok, ...
end

local function safe_pcall(run, ...)
  local read_only, running, doing, cause, depth = state.is_read_only, dispatch.context()
  return caught(running, doing, cause, depth, read_only, pcall(run, ...))
end

---A real message handler would run with the instruction count switched off, so this one runs after unwinding.
local function safe_xpcall(run, handler, ...)
  local results = table.pack(safe_pcall(run, ...))
  if results[1] then
    return table.unpack(results, 1, results.n)
  end
  return false, handler(results[2])
end

local function safe_setmetatable(value, meta)
  local copy = meta and {}
  for name, field in next, meta or {} do
    if name == "__gc" or name == "__mode" or name == "__len" or name == "__close" then
      error(("`%s` is not offered; it would run outside the fight's own order"):format(name), 2)
    end
    copy[name] = field
  end
  return setmetatable(value, copy)
end

---@param library table
---@param changes table<string, function>
---@return table
local function library_with(library, changes)
  for name, member in next, library do
    changes[name] = changes[name] or member
  end
  return frozen.wrap(changes)
end

local function no_random()
  error("`math.random` would break replays; use `pell.roll`, `pell.chance` or `pell.pick`", 2)
end

local globals = {
  assert = assert,
  error = error,
  ipairs = ipairs,
  rawequal = rawequal,
  rawget = rawget,
  select = select,
  tonumber = tonumber,
  type = type,
  pairs = stable_pairs,
  next = stable_next,
  pcall = safe_pcall,
  xpcall = safe_xpcall,
  setmetatable = safe_setmetatable,
  getmetatable = getmetatable,
  tostring = strings.show,
  pell = frozen.wrap(api),
  string = frozen.wrap(strings.library),
  utf8 = frozen.wrap(utf8),
  math = library_with(math, { random = no_random, randomseed = no_random }),
  table = library_with(table, {
    sort = stable_sort,
    move = function(from, first, last, ...)
      raw.spend(last + 0.0 - first)
      return table.move(from, first, last, ...)
    end,
  }),
  print = function(...)
    local words = table.pack(...)
    for index = 1, words.n do
      words[index] = strings.show(words[index])
    end
    api.log(table.concat(words, " "), nil, "grey")
  end,
  require = function(name)
    return sandbox.load(raw.module_path(name))
  end,
}

setmetatable(globals, {
  __index = function(_, name)
    if WITHHELD[name] then
      error(("`%s` is not offered; %s"):format(name, WITHHELD[name]), 2)
    end
    local known = {}
    for global in next, globals do
      known[#known + 1] = global
    end
    local message = raw.unknown("name", tostring(name), known)
    error((string.gsub(message, "; the choices.*", "; declare it with `local`, or `require` it")), 2)
  end,
})

local environment = setmetatable({}, {
  __index = globals,
  __newindex = function(_, name)
    error(("`%s` would be a global; write `local` before it, or keep it in `self.state`"):format(tostring(name)), 2)
  end,
  __metatable = false,
})

local string_meta = getmetatable("")
string_meta.__index, string_meta.__metatable = strings.library, false

---Runs a script, once, and gives what it returned.
---@param path string
---@return any
function sandbox.load(path)
  if definition.modules[path] == nil then
    for _, loading in ipairs(sandbox.loading) do
      if loading == path then
        local cycle = table.concat(sandbox.loading, " -> ") .. " -> " .. path
        error(("scripts require each other in a cycle: %s; move what they share to a third"):format(cycle), 0)
      end
    end
    table.insert(sandbox.loading, path)
    definition.modules[path] = raw.compile(path, environment)(raw.charge) or false
    table.remove(sandbox.loading)
  end
  return definition.modules[path]
end

sandbox.environment = environment

return sandbox
