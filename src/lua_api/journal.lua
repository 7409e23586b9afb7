-- Reads the world's journal, and drops what each record has made stale. Nothing else drops a cache.
local definition = require("lua_api.definition")
local handle = require("lua_api.handle")
local listeners = require("lua_api.listeners")
local population = require("lua_api.population")
local raw = require("lua_api.raw")

local by_id, gone, rawget = handle.by_id, handle.gone, rawget

local journal = {}

---Whether setting a stat changes no other.
---@type table<string, boolean>
local stands_alone = setmetatable({}, {
  __index = function(known, name)
    known[name] = raw.stands_alone(name)
    return known[name]
  end,
})
journal.stands_alone = stands_alone

---@param known table
local function clear(known)
  for key in next, known do
    known[key] = nil
  end
end

---@param entity Handle
local function forget_all_of(entity)
  local id = entity.id
  clear(entity)
  entity.id = id
end

---@param entity Handle
local function on_identity(entity)
  forget_all_of(entity)
  if entity ~= handle.world and raw.exists(entity.id) == nil then
    by_id[entity.id] = nil
  end
end

---@param host Handle
---@param key string? of the member's definition
local function on_member(host, key)
  host._family, host._attachments, host._found, host._stats = nil, nil, nil, nil
  local heard, actions = rawget(host, "_listeners"), rawget(host, "_actions")
  local info = key and (heard or actions) and definition.info[key]
  if info and heard then
    for name in next, info.functions do
      heard[name] = nil
    end
  end
  if info and info.action then
    host._actions = nil
  end
end

---For each aspect of an entity, in the order that `caches.rs` numbers them.
---@type fun(entity: Handle, detail: any)[]
local READERS = {
  on_identity,
  on_member,
  function(entity) -- Its host.
    entity._host, entity.host = nil, nil
  end,
  function(entity) -- Its ancestry.
    entity.owner, entity.active, entity.dormant = nil, nil, nil
  end,
  function(entity) -- Its place.
    entity.at = nil
  end,
  function(entity) -- Tags.
    entity._names, entity._found = nil, nil
  end,
  function(entity) -- Modifiers.
    entity._stats = nil
  end,
  function(entity, name) -- The base of a stat.
    if name and stands_alone[name] then
      entity._stats[name] = nil
    else
      entity._stats = nil
    end
  end,
  function(entity) -- Its state.
    entity._has_state = nil
  end,
  function(entity, is_ready) -- Its turn.
    entity.ready = is_ready
  end,
}

---@param id integer
---@param aspect integer
---@param detail any
function journal.read(id, aspect, detail)
  if aspect == 1 then
    -- It may exist again, in a world that was restored.
    gone[id] = nil
    if detail then
      local info = definition.info[detail]
      for name in next, info.functions do
        listeners.everyone[name] = nil
      end
      for _, kind in next, info.kinds do
        population.of_kind[kind], population.groups[kind] = nil, nil
      end
    end
  end
  local entity = rawget(by_id, id)
  if entity then
    return READERS[aspect](entity, detail)
  end
end

function journal.drop_everything()
  for _, known in ipairs({ by_id, gone, listeners.everyone, population.of_kind, population.groups }) do
    clear(known)
  end
  forget_all_of(handle.world)
  by_id[1] = handle.world
end

return journal
