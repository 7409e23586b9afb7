-- How each call from Rust ends: as a step, which may have changed the world, or as a query, which may not.
local access = require("lua_api.access")
local changes = require("lua_api.changes")
local command = require("lua_api.command")
local deferred = require("lua_api.deferred")
local dispatch = require("lua_api.dispatch")
local scratch = require("lua_api.sandbox.scratch")
local state = require("lua_api.state")

local step = {}

---Runs what was put off until now, and writes the states back.
---@param result any
---@return any result
function step.finish(result)
  changes.finish()
  command.depth = 0
  local problem, holder, key = state.commit(true)
  if problem then
    local place = type(key) == "string" and "state." .. key or "state"
    dispatch.blame(holder or false, place)
    error(("in `%s`, %s"):format(place, problem), 0)
  end
  dispatch.reset()
  if scratch.is_used then
    scratch.clear()
  end
  return result
end

---Drops all that a query or a failed step has left.
function step.discard()
  access.write = access.allowed
  state.commit(false)
  dispatch.reset()
  deferred.discard()
  changes.discard()
  command.depth = 0
  scratch.clear()
end

---Makes an entry point that runs with the world read-only, and leaves nothing in the trace.
---@param ask function
---@return function
function step.query(ask)
  return function(...)
    local tracing, logging = dispatch.tracing, dispatch.logging
    dispatch.tracing, dispatch.logging = false, false
    access.write = access.refused
    local answer = ask(...)
    dispatch.tracing, dispatch.logging = tracing, logging
    step.discard()
    return answer
  end
end

return step
