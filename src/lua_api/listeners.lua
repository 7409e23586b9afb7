-- Who hears an event, and in what order. A list is never changed once it is made, so it is safe to attach and
-- remove while one is being told.
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local by_id = handle.by_id

local listeners = { priorities = { first = 1, early = 2, normal = 3, late = 4, last = 5 } }

---One function of one entity's script.
---@class (private) Listener
---@field entity Entity
---@field name string
---@field handler function
---@field priority integer
---@field participant Entity|false for whose role in the event it hears

---Puts a listener after all others of its own or an earlier priority.
---@param list Listener[]
---@param listener Listener
local function insert(list, listener)
  local index = #list
  while index > 0 and list[index].priority > listener.priority do
    list[index + 1], index = list[index], index - 1
  end
  list[index + 1] = listener
end

---A stable sort, for lists that are too long to build by inserting.
---@param list Listener[]
---@return Listener[]
function listeners.by_priority(list)
  local sorted, groups = {}, { {}, {}, {}, {}, {} }
  for index = 1, #list do
    local group = groups[list[index].priority]
    group[#group + 1] = list[index]
  end
  for _, group in ipairs(groups) do
    table.move(group, 1, #group, #sorted + 1, sorted)
  end
  return sorted
end

---@param entity Entity
---@param name string
---@param participant Entity|false
---@return Listener
local function listener_of(entity, name, participant)
  local script = entity._info.script
  return {
    entity = entity,
    name = name,
    handler = script[name],
    priority = listeners.priorities[script.priority and script.priority[name] or "normal"],
    participant = participant,
  }
end

-- By the name of a function, the entity's own, or false.
handle.cache_by_name("_functions", function(entity, name)
  return entity._info.script[name] and listener_of(entity, name, false) or false
end)

-- By the name of a function, those of an entity and its active attachments that have it, or false.
handle.cache_by_name("_listeners", function(entity, name)
  local list, members = false, entity._family ---@type Listener[]|false, Entity[]
  for index = 1, #members do
    if members[index]._info.functions[name] then
      list = list or {}
      insert(list, listener_of(members[index], name, entity))
    end
  end
  return list
end)

---By the name of a function, all entities that have it, active or not, or false.
---@type table<string, Listener[]|false>
local everyone = setmetatable({}, {
  __index = function(known, name)
    local list = raw.with_function(name)
    for index, id in ipairs(list) do
      list[index] = listener_of(by_id[id], name, false)
    end
    known[name] = list[1] and listeners.by_priority(list) or false
    return known[name]
  end,
})
listeners.everyone = everyone

---By the name of a function, whether any entity has it, active or not.
---@type table<string, boolean>
listeners.anyone = setmetatable({}, {
  __index = function(known, name)
    known[name] = raw.any_has_function(name)
    return known[name]
  end,
})

---Two lists as one. The same two mostly meet again, so the first keeps the result.
---@param first Listener[]|{ partner: Listener[]?, merged: Listener[] }
---@param second Listener[]
---@return Listener[]
function listeners.merge(first, second)
  if first.partner ~= second then
    local merged = table.move(first, 1, #first, 1, {})
    for index = 1, #second do
      insert(merged, second[index])
    end
    first.partner, first.merged = second, merged
  end
  return first.merged
end

---For a role that a cell holds: those within earshot of it, oldest first.
---@param key integer the cell's
---@param name string
---@return Listener[]|false
function listeners.around(key, name)
  if not everyone[name] then
    return false
  end
  local list, ids = {}, raw.within(key, handle.world.params.earshot)
  table.sort(ids)
  for _, id in ipairs(ids) do
    local entity = by_id[id]
    for _, listener in ipairs(entity.active and entity._listeners[name] or {}) do
      insert(list, listener.entity._functions[name])
    end
  end
  return list[1] and list or false
end

return listeners
