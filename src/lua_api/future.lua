-- Looking ahead: `pell.imagine`, and the future that it hands to a script.
local access = require("lua_api.access")
local brains = require("lua_api.brains")
local changes = require("lua_api.changes")
local checkpoints = require("lua_api.checkpoints")
local command = require("lua_api.command")
local deferred = require("lua_api.deferred")
local dispatch = require("lua_api.dispatch")
local frames = require("lua_api.frames")
local handle = require("lua_api.handle")
local journal = require("lua_api.journal")
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")
local scratch = require("lua_api.sandbox.scratch")
local state = require("lua_api.state")
local step = require("lua_api.step")

local future = {}

---A copy of the fight that `pell.imagine` is playing. While it lasts, all of `pell` reads and changes that copy.
---@class Future
local Future = {}

---How many futures lie around what is running.
local nesting = 0
---Whether the innermost future is in the middle of a step, where it cannot take another.
local is_stepping = false

---Each part of the engine that keeps something for the length of a step. `set_aside` gives a function to put it back.
local KEEPERS = { state, changes, deferred, command, dispatch, scratch, checkpoints, brains }

local shown = protection.constant({}, Future)

---@param self any
local function check_access(self)
  if self ~= shown then
    error("call this with a colon, as in `future:finish()`", 3)
  elseif nesting == 0 or is_stepping or command.depth > 0 then
    error("a future can be used only by the function that was given it; do not keep it or pass it to a handler", 3)
  end
end

---Ends the command that was last given with `try`: what it deferred runs, and pools are cut to their limits.
function Future:finish()
  check_access(self)
  local running, cause, depth = dispatch.context()
  is_stepping = true
  step.write_back()
  is_stepping = false
  dispatch.set_context(running, cause, depth)
end

---Runs the next timer or brain's turn that is due by a tick. If there is none, the clock goes on to that tick.
---Give commands with `try`, and call `finish` before the next step.
---@param limit number a tick, counted from the start of the fight
---@param held Entity|true|nil an actor whose brain rests, or `true` for all
---@return "timer"|"turn"|nil kind what it ran, if anything
function Future:step(limit, held)
  check_access(self)
  local id, name, data = raw.next_step(limit, held and held ~= true and handle.checked(held).id or nil, held ~= true)
  if not id then
    return nil
  end
  local running, cause, depth = dispatch.context()
  is_stepping = true
  dispatch.reset()
  if name then
    step.fire(handle.by_id[id], name, data)
  else
    brains.think(handle.by_id[id])
  end
  step.write_back()
  is_stepping = false
  dispatch.set_context(running, cause, depth)
  return name and "timer" or "turn"
end

---Whether any die has been rolled in it. If none has, another seed would give the same future.
---@return boolean
function Future:has_rolled()
  check_access(self)
  return raw.has_rolled()
end

---A number that is the same for two futures in which everything stands alike, whatever the time. Use it to tell
---whether a position has been seen before.
---@return integer
function Future:fingerprint()
  check_access(self)
  return raw.fingerprint()
end

-- For a `<close>` local, as a script may catch an error that comes out of a future.
local WAKING = {
  __close = function(present)
    for index = 1, #KEEPERS do
      if present[index] then
        present[index]()
      end
    end
    nesting, is_stepping, access.write = present.nesting, present.is_stepping, present.write
    journal.keep_handles_up_to(present.kept_handles)
  end,
}

---@param seed number?
---@param play fun(future: Future): ...
---@return any ...
function future.imagine(seed, play)
  if type(play) ~= "function" then
    error("expected a seed and a function to run in the future, found " .. type(play), 3)
  end
  local running = dispatch.context()
  local present <close> = setmetatable({
    nesting = nesting,
    is_stepping = is_stepping,
    write = access.write,
    kept_handles = journal.keep_handles_up_to(raw.last_id()),
  }, WAKING)
  return raw.imagine(seed, running.entity and running.entity.id or nil, function()
    nesting, is_stepping, access.write = nesting + 1, false, access.allowed
    for index = 1, #KEEPERS do
      present[index] = KEEPERS[index].set_aside()
    end
    if frames.notes_locals then
      return frames.call_noting(play, shown)
    end
    return play(shown)
  end)
end

---@return boolean
function future.is_imagined()
  return nesting > 0
end

return future
