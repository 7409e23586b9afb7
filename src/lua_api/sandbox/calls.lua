-- `pcall`, `xpcall` and coroutines. None of them can catch a passed limit, or leave the engine in the middle of a call.
local access = require("lua_api.access")
local dispatch = require("lua_api.dispatch")
local raw = require("lua_api.raw")
local scratch = require("lua_api.sandbox.scratch")

local calls = {}

---Lua allows 200 calls through C, and a `pcall` that calls itself makes one in every three or four.
local GREAT_DEPTH <const> = 100
---Lua calls no handler for this error, and has no other sign of it.
local OUT_OF_MEMORY = "not enough memory"

---An error as a script should see it: as text and, if it arose in Pell's own Lua, at the script's line.
---@param thread thread
---@param problem any
---@return any
local function as_seen(thread, problem)
  local is_from_rust = type(problem) == "userdata"
  if is_from_rust then
    problem = string.gsub(string.match(tostring(problem), "^[^\n]*"), "^runtime error: ", "")
  elseif type(problem) ~= "string" then
    return problem
  end
  if is_from_rust and problem == "memory error: " .. OUT_OF_MEMORY then
    return OUT_OF_MEMORY
  elseif string.find(problem, "stack overflow", 1, true) and debug.getinfo(thread, GREAT_DEPTH, "") then
    raw.stop(problem)
  end
  local message = is_from_rust and problem or string.match(problem, "^pell/[%w_/]+%.lua:%d+: (.*)")
  for level = 0, message and GREAT_DEPTH or -1 do
    local frame = debug.getinfo(thread, level, "Sl")
    if frame and string.find(frame.source, "^@scripts/") then
      return ("%s:%d: %s"):format(frame.short_src, frame.currentline, message)
    end
  end
  return message or problem
end

---Goes on after a protected call, from the context that it began in.
---@param saved table
---@param ok boolean
---@param ... any
---@return boolean ok
---@return any ...
local function carry_on(saved, ok, ...)
  if not ok then
    local breach = raw.breach()
    if breach or ... == OUT_OF_MEMORY then
      error(breach or ..., 0)
    end
    access.write = saved[1]
    dispatch.set_context(table.unpack(saved, 2))
  end
  return ok, ...
end

---@param problem any
---@return any
local function restate(problem)
  return raw.breach() or select(2, pcall(as_seen, coroutine.running(), problem))
end

---@param ... any the function, and its arguments
---@return boolean ok
---@return any ...
function calls.pcall(...)
  if select("#", ...) == 0 then
    error("bad argument #1 to 'pcall' (value expected)", 0)
  end
  return carry_on({ access.write, dispatch.context() }, xpcall((...), restate, select(2, ...)))
end

---@param run function
---@param handler fun(problem: any): any
---@param ... any
---@return boolean ok
---@return any ...
function calls.xpcall(run, handler, ...)
  if type(handler) ~= "function" then
    error(("bad argument #2 to 'xpcall' (function expected, got %s)"):format(type(handler)), 0)
  end
  local function handle(problem)
    problem = restate(problem)
    return (raw.breach() or problem == OUT_OF_MEMORY) and problem or handler(problem)
  end
  return carry_on({ access.write, dispatch.context() }, xpcall(run, handle, ...))
end

---The context in which each coroutine was last resumed.
---@type table<thread, table>
local resumed_in = setmetatable({}, { __mode = "k" })

---@param run function
---@return thread
local function create(run)
  local thread = coroutine.create(run)
  scratch.coroutines[thread], scratch.is_used = true, true
  return thread
end

---@param thread thread
---@return thread
local function of_this_step(thread)
  if coroutine.status(thread) == "suspended" and not scratch.coroutines[thread] then
    error("a coroutine lasts one command, as it would not survive a reload; use `self:after` or `core.channel`", 0)
  end
  return thread
end

---@param thread thread
---@param saved table
---@param ok boolean
---@param ... any
---@return boolean ok
---@return any ...
local function came_back(thread, saved, ok, ...)
  if ok then
    return true, ...
  end
  return carry_on(saved, false, raw.breach() or as_seen(thread, ...))
end

---@param thread thread
---@param ... any
---@return boolean ok
---@return any ...
local function resume(thread, ...)
  local saved = { access.write, dispatch.context() }
  if coroutine.status(of_this_step(thread)) == "suspended" then
    resumed_in[thread] = saved
  end
  return came_back(thread, saved, coroutine.resume(thread, ...))
end

---@param thread thread
---@return boolean ok
---@return any problem
local function close(thread)
  return carry_on({ access.write, dispatch.context() }, coroutine.close(of_this_step(thread)))
end

---@param thread thread
---@param ok boolean
---@param ... any
---@return any ...
local function unwrap(thread, ok, ...)
  if ok then
    return ...
  elseif coroutine.status(thread) == "dead" then
    close(thread)
  end
  error((...), 0)
end

calls.coroutine = {
  create = create,
  resume = resume,
  close = close,
  status = coroutine.status,
  running = coroutine.running,
  isyieldable = coroutine.isyieldable,
  wrap = function(run)
    local thread = create(run)
    return function(...)
      return unwrap(thread, resume(thread, ...))
    end
  end,
  yield = function(...)
    local saved, running, _, depth = resumed_in[coroutine.running()], dispatch.context()
    if saved and (saved[1] ~= access.write or saved[2] ~= running or saved[4] ~= depth) then
      error("a handler cannot yield to a coroutine that began outside it; resume one of its own", 0)
    end
    return coroutine.yield(...)
  end,
}

return calls
