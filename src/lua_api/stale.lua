-- Drops what entities remember, once the world has moved on.
local handle = require("lua_api.handle")

local memory, by_id = handle.memory, handle.by_id

local stale = {}

---During this command.
---@type Entity[]
local removed = {}

---What a removed entity lacks can no longer be asked of the world.
local lookup_in_removed = {
  __index = function(fields, key)
    if key ~= "host" then
      return handle.lookup.__index(fields, key)
    end
  end,
}

---@param fields table
local function drop_family(fields)
  fields._family, fields._listeners, fields._found, fields._actions = nil, nil, nil, nil
end

---Drops what an entity and its hosts knew of their attachments and stats.
---@param entity Entity?
function stale.changed(entity)
  while entity do
    local fields = memory[entity]
    fields._stats = nil
    drop_family(fields)
    entity = fields.host
  end
end

---Drops what an entity and all that it hosts knew of where they are, and of whether they are active.
---@param entity Entity
function stale.moved(entity)
  local fields = memory[entity]
  fields.at, fields.host, fields.owner, fields.active = nil, nil, nil, nil
  for _, attachment in ipairs(entity.attachments) do
    stale.moved(attachment)
  end
end

local READABLE_AFTER_REMOVAL = { "name", "definition", "state", "host", "owner", "_source_id", "dormant", "_names" }

---Keeps an entity readable until the end of the command that is about to remove it.
---@param entity Entity
function stale.bury(entity)
  local fields = memory[entity]
  for _, attachment in ipairs(entity.attachments) do
    stale.bury(attachment)
  end
  for _, key in ipairs(READABLE_AFTER_REMOVAL) do
    local _ = fields[key]
  end
  fields.exists, fields.active, fields.ready, fields.at = false, false, false, nil
  drop_family(fields)
  setmetatable(fields, lookup_in_removed)
  removed[#removed + 1] = entity
end

---At the end of a command, lets go of the entities that it removed.
function stale.sweep()
  for index = #removed, 1, -1 do
    local entity = removed[index]
    by_id[entity.id], memory[entity], removed[index] = nil, nil, nil
  end
end

---What depends on a definition and its overrides alone.
local LASTING = { id = true, _entity = true, _info = true, definition = true, params = true, name = true }

---After the world has been swapped for a similar one.
---@param altered integer[] those that differ in themselves or in an attachment
---@param replaced integer[] those that are gone, or are something else now
function stale.forget_some(altered, replaced)
  for _, id in ipairs(replaced) do
    memory[rawget(by_id, id) or false], by_id[id] = nil, nil
  end
  for _, id in ipairs(altered) do
    local fields = memory[rawget(by_id, id)] or {}
    for key in next, fields do
      fields[key] = (LASTING[key] or handle.Entity[key]) and fields[key] or nil
    end
  end
  for entity, fields in next, memory do
    fields.host, fields.owner, fields.active, fields.ready = nil, nil, nil, nil
    -- It may exist again.
    if rawget(fields, "exists") == false and entity ~= handle.world then
      memory[entity], by_id[fields.id] = nil, nil
    end
  end
end

function stale.forget()
  local world = memory[handle.world]
  for _, known in ipairs({ memory, by_id, removed, world }) do
    for key in next, known do
      known[key] = nil
    end
  end
  world.id, world._entity, by_id[1], memory[handle.world] = 1, handle.world, handle.world, world
end

return stale
