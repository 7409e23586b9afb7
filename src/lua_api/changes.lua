-- Entities whose stats may have changed. Their pools are clamped, and their scripts told, only when the action is over,
-- so that a maximum which dips in the middle of one costs nothing.
local access = require("lua_api.access")
local deferred = require("lua_api.deferred")
local dispatch = require("lua_api.dispatch")

local changes = {}

local MAX_ROUNDS <const> = 100
local NONE = {}

---In the order that they were first noted.
---@type Entity[]
local noted = {}
---An empty list that takes its place, as growing a new one each time is slow.
---@type Entity[]
local spare = {}
---By the id of each of those, whether a limit of one of its pools may have moved.
---@type table<integer, boolean>
local is_unsettled = {}
---False if that is so for none of them.
local is_any_unsettled = false

---@param entity Entity|false|nil it and each host above it
---@param may_move_limits boolean
function changes.note(entity, may_move_limits)
  while entity and entity.exists do
    local id = entity.id
    if is_unsettled[id] == nil then
      noted[#noted + 1] = entity
      is_unsettled[id] = false
    end
    if may_move_limits then
      is_unsettled[id], is_any_unsettled = true, true
    end
    entity = entity._host
  end
end

---Clamps each pool to the limits that stand now.
function changes.settle()
  if not is_any_unsettled then
    return
  end
  for index = 1, #noted do
    local entity = noted[index]
    if is_unsettled[entity.id] and entity.exists then
      is_unsettled[entity.id] = false
      access.write.settle(entity.id, false)
    end
  end
  is_any_unsettled = false
end

local function announce()
  local entities = noted
  noted = spare
  for index = 1, #entities do
    is_unsettled[entities[index].id] = nil
  end
  for index = 1, #entities do
    local entity = entities[index]
    local listeners = not entity._host and entity._listeners.stats_changed or NONE
    for place = 1, #listeners do
      if listeners[place].entity.active then
        dispatch.invoke(listeners[place])
      end
    end
    entities[index] = nil
  end
  spare = entities
end

---Runs all that waits for the end of a command or timer, and what that leads to.
function changes.finish()
  if not (noted[1] or deferred.is_waiting) then
    return
  end
  local rounds_left = MAX_ROUNDS
  repeat
    if deferred.is_waiting then
      deferred.drain()
    end
    if not noted[1] then
      return
    end
    changes.settle()
    announce()
    rounds_left = rounds_left - 1
  until rounds_left == 0
  local owner = noted[1] and noted[1].owner
  local listeners = owner and owner._listeners.stats_changed
  dispatch.blame(listeners and listeners[#listeners].entity or false, "stats_changed")
  error("a `stats_changed` keeps changing stats; have it do nothing when they are already right", 0)
end

---After a step that failed.
function changes.discard()
  if noted[1] or spare[1] or noted == spare then
    noted, spare, is_unsettled = {}, {}, {}
  end
end

---For a future, which starts with the same entities still to settle.
---@return function put_back
function changes.set_aside()
  local own_noted, own_spare, own_unsettled = noted, spare, is_unsettled
  noted, spare, is_unsettled = {}, {}, {}
  for index, entity in ipairs(own_noted) do
    noted[index], is_unsettled[entity.id] = entity, own_unsettled[entity.id]
  end
  return function()
    noted, spare, is_unsettled, is_any_unsettled = own_noted, own_spare, own_unsettled, true
  end
end

return changes
