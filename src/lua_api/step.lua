-- How each call from Rust ends: as a step, which may have changed the world, or as a query, which may not.
local access = require("lua_api.access")
local changes = require("lua_api.changes")
local checkpoints = require("lua_api.checkpoints")
local command = require("lua_api.command")
local deferred = require("lua_api.deferred")
local dispatch = require("lua_api.dispatch")
local event = require("lua_api.event")
local everyone = require("lua_api.listeners").everyone
local raw = require("lua_api.raw")
local scratch = require("lua_api.sandbox.scratch")
local state = require("lua_api.state")

local step = {}

---So that a script which returns to a checkpoint each time that it arrives there is stopped as endless.
local WORK_PER_CHECKPOINT <const> = 1000

---Runs a timer that has come due.
---@param owner Entity
---@param name string
---@param data any
---@return boolean may_have_changed false for a turn that nobody hears
function step.fire(owner, name, data)
  if name == "turn" then
    if not (owner._listeners.on_turn or everyone.on_any_turn) then
      return false
    end
    dispatch.emit(event.classes.turn.new({ actor = owner }), name)
  elseif owner._functions[name] then
    local traced_cause = dispatch.tracing and raw.open(("%s: %s"):format(owner.name, name), true)
    dispatch.invoke(owner._functions[name], data)
    if dispatch.tracing then
      raw.close(traced_cause)
    end
  end
  return true
end

---Runs what was put off until now, and writes the states back.
function step.write_back()
  changes.finish()
  command.depth = 0
  local problem, holder, key = state.commit(true)
  if problem then
    local place = type(key) == "string" and "state." .. key or "state"
    dispatch.blame(holder or false, place)
    error(("in `%s`, %s"):format(place, problem), 0)
  elseif checkpoints.requests then
    raw.spend(WORK_PER_CHECKPOINT)
    checkpoints.settle()
    return step.write_back()
  end
end

---@param result any
---@return any result
function step.finish(result)
  step.write_back()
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
  command.depth, checkpoints.requests = 0, false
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
