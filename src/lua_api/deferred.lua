-- Work that waits until the command or timer is otherwise done.
local dispatch = require("lua_api.dispatch")
local raw = require("lua_api.raw")

local deferred = { is_waiting = false }

local MAX_DEFERRED = 10000

---@type { run: function, running: Running, cause: Event|false }[]
local queue = {}

---@param run function
function deferred.add(run)
  if type(run) ~= "function" then
    error("expected a function to run later, found " .. type(run), 2)
  elseif #queue >= MAX_DEFERRED then
    raw.stop("deferred work keeps deferring more without end; make it stop once it has done its job")
  end
  local running, cause = dispatch.context()
  queue[#queue + 1] = { run = run, running = running, cause = cause }
  deferred.is_waiting = true
end

---Runs what was deferred, and what that defers in turn.
function deferred.drain()
  for _, work in ipairs(queue) do
    dispatch.set_context(work.running, work.cause, 0)
    work.run()
  end
  dispatch.reset()
  deferred.discard()
end

---Drops what a query deferred, or a step that failed.
function deferred.discard()
  queue, deferred.is_waiting = queue[1] and {} or queue, false
end

---For a future. It must not run the real step's work, which may change what that step's scripts still hold.
---@return function put_back
function deferred.set_aside()
  local own_queue, was_waiting = queue, deferred.is_waiting
  queue, deferred.is_waiting = {}, false
  return function()
    queue, deferred.is_waiting = own_queue, was_waiting
  end
end

return deferred
