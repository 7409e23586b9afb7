-- Pell for LÖVE, or for any other LuaJIT. Copy this file, pell_json.lua and the C library into your game.
local ffi = require("ffi")
local json = require((...) .. "_json")

ffi.cdef([[
  typedef struct Pell Pell;
  Pell *pell_new(void);
  const char *pell_call(Pell *pell, const char *request);
  void pell_free(Pell *pell);
]])

---@class PellFailure
---@field code integer 1 if the rules refuse a command.
---@field message string
---@field data table?

---One project and one fight.
---@class PellConnection
---@field private library any
---@field private handle any
local Pell = {}
Pell.__index = Pell

---By path. They are kept, as a library that is collected is unloaded.
---@type table<string, any>
local libraries = {}

---@param path string Of the C library: libpell_c.so, libpell_c.dylib or pell_c.dll.
---@return PellConnection
function Pell.new(path)
  libraries[path] = libraries[path] or ffi.load(path)
  local library = libraries[path]
  return setmetatable({ library = library, handle = ffi.gc(library.pell_new(), library.pell_free) }, Pell)
end

---Calls a method of the protocol. Gives its result, or else nil and why not.
---@param method string
---@param params table?
---@return table? result, PellFailure? failure
function Pell:try(method, params)
  local request = json.encode({ jsonrpc = "2.0", id = 1, method = method, params = params })
  local answer = json.decode(ffi.string(self.library.pell_call(self.handle, request)))
  return answer.result, answer.error
end

---The same, but a failure is a Lua error.
---@param method string
---@param params table?
---@return table
function Pell:call(method, params)
  local result, failure = self:try(method, params)
  return result or error(failure and failure.message, 2)
end

return Pell
