-- Reads the world's journal, and drops what each record has made stale. Nothing else drops a cache.
local chains = require("lua_api.chains")
local definition = require("lua_api.definition")
local handle = require("lua_api.handle")
local listeners = require("lua_api.listeners")
local population = require("lua_api.population")
local raw = require("lua_api.raw")

local by_id, held, gone, definitions = handle.by_id, handle.held, handle.gone, definition.at

local journal = {}

local NOTHING = {}

---By its place in the content, the name of a stat on which no other depends, or else false.
---@type table<integer, string|false>
local lone_stats = setmetatable({ [0] = false }, {
  __index = function(known, place)
    local name = raw.stat_at(place)
    local _, stands_alone = raw.about_stat(name)
    known[place] = stands_alone and name
    return known[place]
  end,
})

---The entities up to this id exist outside the future that is being imagined, where scripts may still hold them.
local last_kept = 1

---@param id integer
---@return integer previous
function journal.keep_handles_up_to(id)
  local previous = last_kept
  last_kept = id
  return previous
end

---@param known table
local function clear(known)
  for key in next, known do
    known[key] = nil
  end
end

---Drops what an entity, and all that it hosts, has worked out from its hosts.
---@param entity Entity
local function forget_ancestors(entity)
  -- An attachment asks its host, so it can have cached these only if its host has.
  if entity._has_asked_host then
    entity.owner, entity.active, entity._has_asked_host = nil, nil, false
    -- A stale list will do, as whatever has come or gone has a record of its own.
    local attachments = entity._attachments
    for index = 1, #attachments do
      forget_ancestors(attachments[index])
    end
  end
end

---@param entity Entity
local function forget_all_of(entity)
  local id = entity.id
  clear(entity)
  entity.id = id
end

---@param id integer
---@param info DefinitionInfo
local function on_identity(id, info)
  local handlers = info.handler_list
  for index = 1, #handlers do
    listeners.everyone[handlers[index]], listeners.anyone[handlers[index]] = nil, nil
  end
  chains.drop(handlers)
  for index = 1, #info.kind_list do
    population.groups[info.kind_list[index]] = nil
  end
  -- It may exist again, in a world that was restored.
  gone[id] = nil
  local entity = held[id]
  if not entity then
    return
  end
  for name in next, rawget(entity, "_listeners") or NOTHING do
    chains.drop({ name })
  end
  local exists = raw.exists(id)
  -- The attachments of one that is gone have records of their own.
  if exists then
    forget_ancestors(entity)
  elseif exists == nil and id > last_kept then
    by_id[id], held[id] = nil, nil
  end
  forget_all_of(entity)
end

---@param host Entity
---@param place integer of the member's definition
local function on_member(host, place)
  local info, heard, found = definitions[place], host._listeners, host._found
  local handlers, names = info.handler_list, info.name_list
  host._family = nil
  for index = 1, #handlers do
    heard[handlers[index]] = nil
  end
  chains.drop(handlers)
  for index = 1, #names do
    found[names[index]] = nil
  end
  if info.action then
    host._actions, host._offers = nil, nil
  end
  if info.has_modifiers or place == 0 then
    host._stats = nil
  end
end

---@param entity Entity
local function on_ancestry(entity)
  entity._host, entity.host, entity.dormant = nil, nil, nil
  forget_ancestors(entity)
end

---For each other aspect of an entity, at the place that `caches.rs` gives it.
---@type table<integer, fun(entity: Entity, detail: integer)>
local READERS = {
  error, -- Never called, as `on_identity` has to run for an entity that has no table too.
  on_member,
  function(entity) -- Its timers.
    entity._has_timers = nil
  end,
  on_ancestry,
  function(entity) -- Its place.
    entity.at = nil
  end,
  function(entity) -- Its tags.
    entity.names = nil
  end,
  function(entity) -- Its attachments' tags.
    entity._found = nil
  end,
  function(entity) -- Modifiers.
    entity._stats = nil
  end,
  function(entity, place) -- The base of a stat.
    local name = lone_stats[place]
    if name then
      entity._stats[name] = nil
    else
      entity._stats = nil
    end
  end,
  function(entity) -- Its state.
    entity._has_state = nil
  end,
  function(entity, is_ready) -- Its turn.
    entity.ready = is_ready == 1
  end,
  function(entity) -- The list of its attachments.
    entity._attachments = nil
  end,
}

---A record is one number. From the top, it has an entity or a cell, a detail, and the place of its reader.
---@param record integer?
local function read(record)
  if not record then
    return
  end
  local reader = record & 15
  if reader > 1 then
    local entity = held[record >> 32]
    if entity then
      return READERS[reader](entity, (record & 0xffffffff) >> 4)
    end
  elseif reader == 1 then
    on_identity(record >> 32, definitions[(record & 0xffffffff) >> 4])
  else
    population.on_cell[record >> 32] = nil
  end
end
journal.read = read

---@param ... integer
function journal.read_all(...)
  local records = { ... }
  for index = 1, #records do
    read(records[index])
  end
end

function journal.drop_everything()
  local everyone, anyone = listeners.everyone, listeners.anyone
  local caches = { by_id, held, gone, everyone, anyone, chains.of_event, population.groups, population.on_cell }
  for _, known in ipairs(caches) do
    clear(known)
  end
  forget_all_of(handle.world)
  by_id[1], held[1] = handle.world, handle.world
end

return journal
