-- Entities whose stats may have changed. Their pools are clamped, and their scripts told, only when the action is over,
-- so that a maximum which dips in the middle of one costs nothing.
local access = require("lua_api.access")
local deferred = require("lua_api.deferred")
local dispatch = require("lua_api.dispatch")

local changes = {}

local MAX_ROUNDS <const> = 100

---In the order that they were first noted.
---@type Handle[]
local noted = {}
---By the id of each of those, whether a limit of one of its pools may have moved.
---@type table<integer, boolean>
local is_unsettled = {}

---@param entity Handle|false|nil it and each host above it
---@param may_move_limits boolean
function changes.note(entity, may_move_limits)
  while entity and entity.exists do
    local was_unsettled = is_unsettled[entity.id]
    if was_unsettled == nil then
      noted[#noted + 1] = entity
    end
    is_unsettled[entity.id] = was_unsettled or may_move_limits
    entity = entity._host
  end
end

---Clamps each pool to the limits that stand now.
function changes.settle()
  for index = 1, #noted do
    local entity = noted[index]
    if is_unsettled[entity.id] and entity.exists then
      is_unsettled[entity.id] = false
      access.write.settle(entity.id, false)
    end
  end
end

local function announce()
  local entities = noted
  noted, is_unsettled = {}, {}
  for index = 1, #entities do
    local entity = entities[index]
    local listeners = entity.exists and not entity._host and entity._listeners.stats_changed
    for place = 1, listeners and #listeners or 0 do
      if listeners[place].entity.active then
        dispatch.invoke(listeners[place])
      end
    end
  end
end

---Runs all that waits for the end of a command or timer, and what that leads to.
function changes.finish()
  deferred.drain()
  for _ = 1, MAX_ROUNDS do
    if not noted[1] then
      return
    end
    changes.settle()
    announce()
    deferred.drain()
  end
  local owner = noted[1] and noted[1].owner --[[@as Handle?]]
  local listeners = owner and owner._listeners.stats_changed
  dispatch.blame(listeners and listeners[#listeners].entity or false, "stats_changed")
  error("a `stats_changed` keeps changing stats; have it do nothing when they are already right", 0)
end

---After a step that failed.
function changes.discard()
  noted, is_unsettled = {}, {}
end

return changes
