-- The globals that scripts see. They give stock Lua's answer or an error, reach no files, processes, clock or
-- bytecode, and leave nowhere to keep state.
local api = require("lua_api.api")
local calls = require("lua_api.sandbox.calls")
local order = require("lua_api.sandbox.order")
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")
local strings = require("lua_api.sandbox.strings")
local tables = require("lua_api.sandbox.tables")

local constant = protection.constant

local globals = {}

local NO_OUTSIDE = "scripts reach no files, processes, clock or bytecode"

---What libraries look for to tell which Lua they run on. As in stock 5.4, these are nil; any other name is a slip.
local OF_OTHER_LUAS = {}
for name in ("arg bit bit32 ffi gcinfo getfenv jit loadstring love module newproxy ngx setfenv unpack"):gmatch("%w+") do
  OF_OTHER_LUAS[name] = true
end

---A function that fails when it is called, so that a library which only keeps it in a local still loads.
---@param name string
---@param reason string
---@return function
local function withheld(name, reason)
  return function()
    error(("`%s` is not offered; %s"):format(name, reason), 2)
  end
end

---@param name string
---@param members string the names of its functions
---@param reason string
---@param offered table?
---@return table
local function withheld_library(name, members, reason, offered)
  offered = offered or {}
  for member in string.gmatch(members, "%S+") do
    offered[member] = withheld(name .. "." .. member, reason)
  end
  return offered
end

local math_library = withheld_library("math", "random randomseed", "it would break replays, so use `pell.roll`")
for name, member in next, math do
  math_library[name] = math_library[name] or member
end

local IO = "close flush input lines open output popen read stderr stdin stdout tmpfile type write"
local OS = "clock date difftime execute exit getenv remove rename setlocale time tmpname"
local DEBUG = "debug gethook getinfo getlocal getregistry getupvalue getuservalue sethook setlocal "
  .. "setmetatable setupvalue setuservalue upvalueid upvaluejoin"
local PACKAGE = "cpath loaded loadlib path preload searchers searchpath"

---Those that `require` knows too.
---@type table<string, table>
globals.libraries = {
  coroutine = calls.coroutine,
  math = math_library,
  string = withheld_library("string", "dump", NO_OUTSIDE, strings.library),
  table = tables.library,
  utf8 = utf8,
  io = withheld_library("io", IO, NO_OUTSIDE),
  os = withheld_library("os", OS, NO_OUTSIDE .. ", and game time is `pell.now()`"),
  debug = withheld_library(
    "debug",
    DEBUG,
    NO_OUTSIDE,
    { traceback = debug.traceback, getmetatable = tables.real_metatable }
  ),
  package = withheld_library("package", PACKAGE, NO_OUTSIDE, { config = "/\n;\n?\n!\n-\n" }),
}

---@type table<string, any>
local shared = {
  _VERSION = _VERSION,
  assert = assert,
  error = error,
  ipairs = ipairs,
  rawequal = rawequal,
  select = select,
  tonumber = tonumber,
  type = type,
  getmetatable = tables.getmetatable,
  setmetatable = tables.setmetatable,
  rawget = tables.rawget,
  rawlen = tables.rawlen,
  next = order.next,
  pairs = order.pairs,
  pcall = calls.pcall,
  xpcall = calls.xpcall,
  tostring = strings.show,
  pell = api,
  print = function(...)
    local words = table.pack(...)
    for index = 1, words.n do
      words[index] = strings.show(words[index])
    end
    api.log(table.concat(words, " "), nil, "grey")
  end,
}
for name in string.gmatch("collectgarbage dofile load loadfile warn", "%a+") do
  shared[name] = withheld(name, NO_OUTSIDE)
end
for name, library in next, globals.libraries do
  shared[name] = constant(library)
end

local string_meta = getmetatable("")
string_meta.__index, string_meta.__metatable = strings.library, constant({ __index = strings.library })

---@param name any
local function unknown_name(_, name)
  if not OF_OTHER_LUAS[name] then
    local known = { "require", "rawset" }
    for global in next, shared do
      known[#known + 1] = global
    end
    error(raw.unknown_or("name", tostring(name), known, "declare it with `local`, or `require` it"), 2)
  end
end

---@param name any
local function refuse_global(_, name)
  error(("`%s` would be a global; write `local` before it, or keep it in `self.state`"):format(tostring(name)), 2)
end

---The environments for one pack's scripts.
---@param folder string? such as "scripts/core"
---@param require_module function
---@return table unchecked for the built-in scripts, which assign to no global
---@return table checked
function globals.for_pack(folder, require_module)
  ---@type table<string, any>
  local own = { require = require_module, rawset = tables.rawset_for(folder) }
  for name, value in next, shared do
    own[name] = value
  end
  -- The checks that `compile.rs` writes into a script look for these two.
  ---@type table<any, any>
  local unchecked = { raw.charge, protection.guard_for(folder), _G = own }
  own._G = own
  for name, value in next, own do
    unchecked[name] = value
  end
  constant(own)
  local checked = setmetatable({}, { __index = unchecked, __newindex = refuse_global, __metatable = false })
  protection.kinds[checked] = "constant"
  return constant(unchecked, unknown_name), checked
end

return globals
