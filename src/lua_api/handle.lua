-- The objects that stand for entities, and what they remember of the world between calls into Rust.
-- Nothing here is state: `pell.stale` may drop it all between any two commands.
local cell = require("lua_api.cell")
local definition = require("lua_api.definition")
local raw = require("lua_api.raw")

local handle = {}

---An instance of a definition: an actor, an item, an ability, a status. Its fields are read-only.
---@class Entity
---@field id integer never reused
---@field exists boolean false once it has been removed
---@field definition Definition what it is an instance of
---@field params table<string, any> its definition's fields, with its own overrides
---@field name string
---@field description string with its `{params}` filled in
---@field label string? its letter in the scenario
---@field state table<any, any> plain data that lasts, through reloads too
---@field at Cell? where it stands
---@field host Entity? what it is attached to
---@field owner Entity the topmost host; itself if it has none
---@field source Entity? what caused it
---@field attachments Entity[] oldest first
---@field dormant boolean whether it is switched off, with all that it hosts
---@field active boolean whether it exists, and neither it nor a host is dormant
---@field ready boolean whether its turn has come and is unspent
local Entity = {}
handle.Entity = Entity

---Each entity's remembered fields. Those that begin with `_` are the engine's own.
---@type table<Entity, table<string, any>>
local memory = {}
---@type table<integer, Entity>
local by_id = {}
handle.memory, handle.by_id = memory, by_id

---Worked out once, and kept until the code that alters them drops them.
---@type table<string, fun(id: integer, fields: table): any>
local remembered = {
  _info = function(id)
    return definition.info[raw.key(id)]
  end,
  definition = function(_, fields)
    return fields._info.shown
  end,
  params = function(id, fields)
    local own = raw.overridden_params(id)
    return own and definition.params(own, fields._info.fields) or fields._info.params
  end,
  name = function(_, fields)
    return fields.params.name
  end,
  at = function(id, fields)
    return fields.exists and cell.by_key[raw.at(id)] or nil
  end,
  host = function(id)
    return by_id[raw.host(id)]
  end,
  _source_id = function(id)
    return raw.source(id) or false
  end,
  exists = raw.exists,
  dormant = raw.dormant,
  ready = raw.ready,
  owner = function(_, fields)
    local host = fields.host
    return host and host.owner or fields._entity
  end,
  active = function(_, fields)
    local host = fields.exists and not fields.dormant and fields.host
    return host == nil or (host and host.active)
  end,
  _names = function(id, fields)
    if not fields.exists then
      return {}
    end
    local info, given = fields._info, raw.tags(id)
    local is_plain = not given and fields.params == info.params
    return is_plain and info.tagged_names or definition.names_with(info.names, fields.params.tags, given)
  end,
  _stats = function()
    return {}
  end,
  ---Its own fields, and then those of its active attachments, depth first.
  _family = function(id, fields)
    local members = { fields }
    for _, child in ipairs(fields.exists and raw.attachments(id) or {}) do
      local attachment = memory[by_id[child]]
      if not attachment.dormant then
        local below = attachment._family
        table.move(below, 1, #below, #members + 1, members)
      end
    end
    return members
  end,
}

---Worked out each time.
---@type table<string, fun(id: integer, fields: table): any>
local computed = {
  label = raw.label,
  -- Not remembered, as the object for a source that has been removed lasts only one command.
  source = function(_, fields)
    return by_id[fields._source_id or nil]
  end,
  description = raw.describe,
  attachments = function(id, fields)
    return fields.exists and handle.from_ids(raw.attachments(id)) or {}
  end,
}
handle.remembered, handle.computed = remembered, computed

local function unknown_field(key)
  local known = { "id" }
  for _, group in ipairs({ Entity, remembered, computed }) do
    for name in next, group do
      known[#known + 1] = string.sub(name, 1, 1) ~= "_" and name or nil
    end
  end
  return raw.unknown("entity field", tostring(key), known)
end

local lookup = {
  __index = function(fields, key)
    if computed[key] then
      return computed[key](fields.id, fields)
    end
    local value = Entity[key]
    if not value then
      value = (remembered[key] or error(unknown_field(key), 2))(fields.id, fields)
    end
    fields[key] = value
    return value
  end,
}
handle.lookup = lookup

local function refuse(_, key)
  error(("an entity's `%s` cannot be assigned; use its methods, or keep data in its `state`"):format(tostring(key)), 2)
end

local function show(entity)
  return entity.exists and entity.name or "something gone"
end
handle.show = show

setmetatable(by_id, {
  __index = function(_, id)
    if id == nil then
      return nil
    end
    local fields = setmetatable({ id = id, _entity = false }, lookup)
    local meta = { __index = fields, __newindex = refuse, __tostring = show, __entity = id, __metatable = false }
    local entity = setmetatable({}, meta)
    fields._entity, by_id[id], memory[entity] = entity, entity, fields
    return entity
  end,
})

---The remembered fields of an entity. Anything else is an error.
---@param value any
---@return table<string, any>
function handle.fields(value)
  return memory[value] or error(("expected an entity, found %s; call methods with a colon"):format(type(value)), 2)
end

---Has each entity remember a table under `key`, whose entries are worked out when they are first read.
---@param key string
---@param work_out fun(fields: table, name: string): any never nil
function handle.remember_by_name(key, work_out)
  local lookup_by_name = {
    __index = function(known, name)
      if type(name) ~= "string" then
        error("expected a name, found " .. type(name), 0)
      end
      local value = work_out(known[work_out], name)
      known[name] = value
      return value
    end,
  }
  remembered[key] = function(_, fields)
    -- Under a key that no script has.
    return setmetatable({ [work_out] = fields }, lookup_by_name)
  end
end

---Turns a list of ids into a list of entities, in place.
---@param list any[]
---@return Entity[]
function handle.from_ids(list)
  for index = 1, #list do
    list[index] = by_id[list[index]]
  end
  return list
end

---`pell.world`, which alone outlasts `stale.forget`, as a script may hold it in a file-level local.
handle.world = by_id[1]

return handle
