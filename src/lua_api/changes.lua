-- Entities whose stats may have changed. Their pools are clamped, and their scripts told, only when the action is over,
-- so that a maximum which dips in the middle of one costs nothing.
local deferred = require("lua_api.deferred")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local memory = handle.memory

local changes = {}

local MAX_ROUNDS = 100
local NONE = {}

---In the order that they were first noted.
---@type Entity[]
local noted = {}
---For each of those, whether a limit of one of its pools may have moved.
---@type table<Entity, boolean>
local is_unsettled = {}

---@param entity Entity? it and each host above it
---@param may_move_limits boolean
function changes.note(entity, may_move_limits)
  while entity and memory[entity].exists do
    if is_unsettled[entity] == nil then
      noted[#noted + 1] = entity
    end
    is_unsettled[entity] = is_unsettled[entity] or may_move_limits
    entity = memory[entity].host
  end
end

---Clamps each pool to the limits that stand now.
function changes.settle()
  for index = 1, #noted do
    local entity = noted[index]
    if is_unsettled[entity] and entity.exists then
      is_unsettled[entity] = false
      raw.settle(entity.id, false)
    end
  end
end

local function announce()
  local entities = noted
  noted, is_unsettled = {}, {}
  for index = 1, #entities do
    local fields = memory[entities[index]]
    local listeners = fields.exists and not fields.host and fields._listeners.stats_changed or NONE
    for place = 1, #listeners do
      if listeners[place].fields.active then
        dispatch.call(listeners[place].entity, "stats_changed")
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
  local listeners = noted[1] and noted[1].owner.exists and memory[noted[1].owner]._listeners.stats_changed
  dispatch.set_context(listeners and listeners[#listeners].entity or false, "stats_changed")
  error("a `stats_changed` keeps changing stats; have it do nothing when they are already right", 0)
end

---After a step that failed.
function changes.discard()
  noted, is_unsettled = {}, {}
end

return changes
