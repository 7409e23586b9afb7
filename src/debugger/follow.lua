-- Tells `hook.rs` of what a line hook cannot see: errors, the ends of futures, and coroutines. It is loaded only into
-- the debugger's own Lua, so a fight pays nothing for it.
local frames = require("lua_api.frames")
local raw = require("lua_api.raw")

---@type table<string, function>
local hook = ...

---The threads that are waiting for a coroutine, outermost first.
---@type thread[]
local resumers = {}

frames.on_error = hook.on_error

local imagine, resume = raw.imagine, coroutine.resume
local waking = setmetatable({}, { __close = hook.after_future })

rawset(raw, "imagine", function(...)
  local _ <close> = waking
  return imagine(...)
end)

---@param ... any
---@return any ...
local function came_back(...)
  table.remove(resumers)
  hook.after_resume()
  return ...
end

rawset(coroutine, "resume", function(...)
  table.insert(resumers, (coroutine.running()))
  hook.before_resume()
  return came_back(resume(...))
end)

return resumers
