-- Who hears an event, and in what order. A list is never changed once it is made, so it is safe to attach and
-- remove while one is being told.
local cell = require("lua_api.cell")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local memory, by_id = handle.memory, handle.by_id

local listeners = { priorities = { first = 1, early = 2, normal = 3, late = 4, last = 5 } }

---@class (private) Listener
---@field entity Entity
---@field fields table what is remembered of the entity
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

---@param fields table
---@param name string
---@param participant Entity|false
---@return Listener
local function listener_of(fields, name, participant)
  local script = fields._info.script
  return {
    entity = fields._entity,
    fields = fields,
    name = name,
    handler = script[name],
    priority = listeners.priorities[script.priority and script.priority[name] or "normal"],
    participant = participant,
  }
end

-- By the name of a function, those of an entity and its active attachments that have it, or false.
handle.remember_by_name("_listeners", function(fields, name)
  local list, members = false, fields.exists and fields._family or {} ---@type Listener[]|false, table[]
  for index = 1, #members do
    if members[index]._info.script[name] then
      list = list or {}
      insert(list, listener_of(members[index], name, fields._entity))
    end
  end
  return list
end)

---By the name of a function, all entities that have it, active or not, or false.
---@type table<string, Listener[]|false>
local everyone = setmetatable({}, {
  __index = function(known, name)
    local list = raw.entities(name)
    for index, id in ipairs(list) do
      list[index] = listener_of(memory[by_id[id]], name, false)
    end
    known[name] = list[1] and listeners.by_priority(list) or false
    return known[name]
  end,
})
listeners.everyone = everyone

---To be called for each entity that is made, and for each that is about to be removed.
---@param entity Entity
function listeners.population_changed(entity)
  local script = memory[entity]._info.script
  for name in next, everyone do
    if script[name] then
      everyone[name] = nil
    end
  end
end

---Two lists as one. The same two mostly meet again, so the first remembers the result.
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
---@param place Cell
---@param name string
---@return Listener[]|false
function listeners.around(place, name)
  if not everyone[name] then
    return false
  end
  local list, ids = {}, raw.within(cell.keys[place], handle.world.params.earshot)
  table.sort(ids)
  for _, id in ipairs(ids) do
    local fields = memory[by_id[id]]
    for _, listener in ipairs(fields.active and fields._listeners[name] or {}) do
      insert(list, listener_of(listener.fields, name, false))
    end
  end
  return list[1] and list or false
end

function listeners.forget()
  for name in next, everyone do
    everyone[name] = nil
  end
end

return listeners
