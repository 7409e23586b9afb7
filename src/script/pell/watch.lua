-- Watches one entity's handlers, to answer "why didn't it fire?". It runs only on a fork.
local dispatch = require("pell.dispatch")
local handle = require("pell.handle")
local raw = require("pell.raw")

local watch = {}

local DEPTH = 4
local IGNORED = { cause = true, is_unexplained = true }

---Text that differs whenever a table, or one within it, has been changed.
---@param value any
---@param depth integer
---@param parts string[]
---@return string[]
local function fingerprint(value, depth, parts)
  parts[#parts + 1] = type(value) == "table" and string.format("%p", value) or tostring(value)
  if type(value) == "table" and depth > 0 then
    for key, item in next, value do
      if not IGNORED[key] then
        fingerprint(key, 0, parts)
        fingerprint(item, depth - 1, parts)
      end
    end
  end
  return parts
end

---@param watched Entity
---@param event Event
---@return string
local function condition(watched, event)
  return table.concat(
    fingerprint(handle.memory[watched].own_state, DEPTH, fingerprint(event, DEPTH, { raw.writes() })),
    " "
  )
end

---What `dispatch` calls in place of a handler while an entity is watched.
---@param watched Entity
---@return fun(listeners: Listener[], index: integer, event: Event)
function watch.spy_on(watched)
  return function(listeners, index, event)
    local listener = listeners[index]
    local before = listener.entity == watched and condition(watched, event)
    listener.handler(listener.entity, event)
    if before then
      raw.finding(listener.name, before == condition(watched, event) and "idle" or "acted", "")
    elseif event.cancelled then
      for place, other in ipairs(listeners) do
        if other.entity == watched then
          local blame = string.format("%s: %s", listener.entity.name, event.cancelled)
          raw.finding(other.name, place > index and "forestalled" or "overruled", blame)
        end
      end
    end
  end
end

---@param watched Entity?
function watch.set(watched)
  dispatch.spy = watched and watch.spy_on(watched)
end

return watch
