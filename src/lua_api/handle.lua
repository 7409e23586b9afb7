-- The tables that stand for entities. Each caches what it has read of the world, and `journal.lua` drops what has
-- changed since. Nothing here is state: every cached field may be dropped at any time.
local cell = require("lua_api.cell")
local definition = require("lua_api.definition")
local kinds = require("lua_api.protection").kinds
local raw = require("lua_api.raw")

local handle = {}

local ONE_CELL = cell.new(1, 1)

---An instance of a definition: an actor, an item, an ability, a status. Its fields are read-only.
---@class Entity
---@field id integer never reused
---@field exists boolean false once it has been removed
---@field definition Definition what it is an instance of
---@field params table<string, any> its definition's fields, with its own overrides
---@field raw_params table<string, any> the same, but a name that it lacks gives nil and not an error
---@field name string
---@field names table<string, true> all that it `is`, as keys: its id, what it extends, its kinds and its tags
---@field description string with its `{params}` filled in
---@field label string? its letter in the scenario
---@field state table<any, any> plain data that lasts, through reloads too
---@field at Cell? where it stands; the top left of its cells, if it covers several
---@field footprint Cell the width and height of the cells that it covers
---@field large boolean whether it covers more than one cell
---@field host Entity? what it is attached to
---@field owner Entity the topmost host; itself if it has none
---@field source Entity? what caused it
---@field attachments Entity[] oldest first
---@field dormant boolean whether it is switched off, with all that it hosts
---@field active boolean whether it exists, and neither it nor a host is dormant
---@field suspended boolean whether it, or a host, is suspended
---@field controller Entity whose orders it takes in the end; itself, unless it is controlled
---@field ready boolean whether its turn has come and is unspent
local Entity = {}
handle.Entity = Entity

---The cached fields that only the engine reads.
---@class (private) Entity
---@field _info DefinitionInfo
---@field _host Entity|false
---@field _source_id integer|false
---@field _has_asked_host boolean whether `owner` or `active` may be cached
---@field _stats table<string, number> those read so far
---@field _family Entity[] itself, and then its active attachments, depth first
---@field _attachments Entity[]
---@field _has_state boolean
---@field _has_timers boolean
---@field _found table<string, Entity|false>
---@field _actions table<string, Entity|false>
---@field _offers Offer[]
---@field _functions table<string, Listener|false>
---@field _listeners table<string, Listener[]|false>

---Makes the table for an id when it is first asked for.
---@type table<integer, Entity>
local by_id = {}
---Those made so far that exist, or did when this step began.
---@type table<integer, Entity>
local held = {}
---Those that are long gone, for as long as a script holds them.
---@type table<integer, Entity>
local gone = setmetatable({}, { __mode = "v" })
handle.by_id, handle.held, handle.gone = by_id, held, gone

---How to work out each field that is then kept. Those that may be nil are kept as false, under another name.
---@type table<string, fun(entity: Entity): any>
local cached = {
  _info = function(entity)
    return definition.info[raw.key(entity.id)]
  end,
  definition = function(entity)
    return entity._info.shown
  end,
  params = function(entity)
    local own = raw.overridden_params(entity.id)
    return own and definition.params(own, entity._info.fields) or entity._info.params
  end,
  raw_params = function(entity)
    return definition.without_check(entity.params)
  end,
  name = function(entity)
    return entity.params.name
  end,
  at = function(entity)
    return entity.exists and cell.by_key[raw.at(entity.id)] or nil
  end,
  footprint = function(entity)
    return cell.by_key[raw.footprint(entity.id)] or ONE_CELL
  end,
  large = function(entity)
    return entity.footprint ~= ONE_CELL
  end,
  _host = function(entity)
    return by_id[raw.host(entity.id)] or false
  end,
  host = function(entity)
    return entity._host or nil
  end,
  _source_id = function(entity)
    return raw.source(entity.id) or false
  end,
  exists = function(entity)
    return raw.exists(entity.id) == true
  end,
  dormant = function(entity)
    return raw.dormant(entity.id)
  end,
  ready = function(entity)
    return raw.ready(entity.id)
  end,
  _has_asked_host = function()
    return false
  end,
  owner = function(entity)
    local host = entity._host
    entity._has_asked_host = true
    return host and host.owner or entity
  end,
  active = function(entity)
    entity._has_asked_host = true
    if not entity.exists or entity.dormant then
      return false
    end
    local host = entity._host
    return not host or host.active
  end,
  names = function(entity)
    if not entity.exists and raw.exists(entity.id) == nil then
      return definition.set_of()
    end
    local info, given = entity._info, raw.tags(entity.id)
    local is_plain = not given and entity.params == info.params
    return is_plain and info.tagged_names or definition.set_of(info.untagged_list, entity.params.tags, given)
  end,
  _stats = function()
    return {}
  end,
  _family = function(entity)
    return handle.from_ids({ raw.family(entity.id) })
  end,
  _attachments = function(entity)
    return handle.from_ids({ raw.attachments(entity.id) })
  end,
}

---How to work out each field that is not kept.
---@type table<string, fun(entity: Entity): any>
local computed = {
  label = function(entity)
    return raw.label(entity.id)
  end,
  suspended = function(entity)
    return raw.suspended(entity.id)
  end,
  controller = function(entity)
    return by_id[raw.controller(entity.id)]
  end,
  source = function(entity)
    return by_id[entity._source_id or nil]
  end,
  description = function(entity)
    return raw.describe(entity.id)
  end,
  attachments = function(entity)
    local own = entity._attachments
    return table.move(own, 1, #own, 1, {})
  end,
}
handle.cached, handle.computed = cached, computed

---@param key any
---@return string
local function unknown_field(key)
  local known = { "id" }
  for _, group in ipairs({ Entity, cached, computed }) do
    for name in next, group do
      known[#known + 1] = string.sub(name, 1, 1) ~= "_" and name or nil
    end
  end
  return raw.unknown("entity field", tostring(key), known)
end

---@param entity Entity
---@return string
function handle.show(entity)
  return entity.exists and entity.name or "something gone"
end

local meta = { __tostring = handle.show, __pell = "entity", __metatable = false }

function meta.__index(entity, key)
  local work_out = cached[key]
  if work_out then
    local value = work_out(entity)
    entity[key] = value
    return value
  end
  work_out = computed[key]
  if work_out then
    return work_out(entity)
  end
  local method = Entity[key] or error(unknown_field(key), 2)
  entity[key] = method
  return method
end

---The table for an entity that exists, with what would otherwise take several calls to learn.
---@param id integer
---@return Entity?
local function with_basics(id)
  local place, host, dormant, is_plain = raw.basics(id)
  local info = place and definition.at[place]
  return info
    and {
      id = id,
      exists = true,
      dormant = dormant,
      _host = by_id[host] or false,
      _info = info,
      _has_asked_host = false,
      params = is_plain and info.params or nil,
      names = is_plain and info.tagged_names or nil,
      -- So that the table starts with room for more.
      active = nil,
    }
end

setmetatable(by_id, {
  __index = function(_, id)
    if id == nil or gone[id] then
      return gone[id]
    end
    local known = id ~= 1 and with_basics(id)
    local entity = setmetatable(known or { id = id }, meta)
    if known or id == 1 or raw.exists(id) ~= nil then
      by_id[id], held[id] = entity, entity
    else
      gone[id] = entity
    end
    kinds[entity] = "entity"
    return entity
  end,
})

---The value itself, if it is an entity. Anything else is an error.
---@param value any
---@return Entity
function handle.checked(value)
  return kinds[value] == "entity" and value
    or error(("expected an entity, found %s; call methods with a colon"):format(type(value)), 2)
end

---One of the functions of its script. Any other name is an error.
---@param self Entity
---@param name string
---@return Listener
function handle.function_of(self, name)
  local callee = (self._info or handle.checked(self)).functions[name] and self._functions[name]
  if not callee then
    local known = {}
    for key in next, self._info.functions do
      known[#known + 1] = key
    end
    error(raw.unknown(("function of `%s`,"):format(self.definition.id), tostring(name), known), 3)
  end
  return callee
end

---Has each entity cache a table under `key`, whose entries are worked out when they are first read.
---@param key string
---@param work_out fun(entity: Entity, name: string): any never nil
function handle.cache_by_name(key, work_out)
  local lookup = {
    __index = function(known, name)
      if type(name) ~= "string" then
        error("expected a name, found " .. type(name), 0)
      end
      local value = work_out(known[work_out], name)
      known[name] = value
      return value
    end,
  }
  cached[key] = function(entity)
    -- Under a key that no script has.
    return setmetatable({ [work_out] = entity }, lookup)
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

---`pell.world`. It alone is never let go of, as a script may hold it in a file-level local.
handle.world = by_id[1]

return handle
