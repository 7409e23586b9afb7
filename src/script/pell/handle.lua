-- The objects that stand for entities, and what they remember of the world between calls into Rust.
-- Nothing here is state: `forget` may drop it all between any two commands.
local cell = require("pell.cell")
local definition = require("pell.definition")
local frozen = require("pell.frozen")
local raw = require("pell.raw")

local handle = {}

---An instance of a definition: an actor, an item, an ability, a status. Its fields are read-only.
---@class Entity
---@field id integer never reused
---@field exists boolean false once it has been removed
---@field definition Definition
---@field params table<string, any> its definition's fields, with its own overrides
---@field name string
---@field description string
---@field label string? its letter in the scenario
---@field state table<any, any> plain data that lasts, through reloads too
---@field at Cell? where it stands
---@field host Entity? what it is attached to
---@field owner Entity the topmost host; itself if it has none
---@field source Entity? what caused it
---@field attachments Entity[] oldest first
---@field dormant boolean
---@field active boolean whether it exists, and neither it nor a host is dormant
---@field ready boolean whether its turn has come and is unspent
local Entity = {}
handle.Entity = Entity

---Each entity's remembered fields.
---@type table<Entity, table<string, any>>
local memory = {}
---@type table<integer, Entity>
local by_id = {}
---The entities and cells whose state has been handed out since the last commit.
---@type (Entity|Cell)[]
local lent = {}
---@type table<Cell, table>
local cell_states = {}
---@type Entity[]
local removed = {}
handle.memory, handle.by_id = memory, by_id

---Grows whenever something is attached, detached or made dormant.
handle.version = 0
handle.is_read_only = false

---Sets whether the world may only be looked at.
---@param is_read_only boolean
---@return boolean was
function handle.set_read_only(is_read_only)
  handle.is_read_only = is_read_only
  return raw.read_only(is_read_only)
end

---Worked out once, and kept until `changed` or the code that alters them drops them.
---@type table<string, fun(id: integer, entity: Entity): any>
local remembered = {
  info = function(id)
    return definition.info[raw.key(id)]
  end,
  definition = function(_, entity)
    return memory[entity].info.shown
  end,
  params = function(id, entity)
    local own = raw.overridden_params(id)
    return own and definition.params(own, memory[entity].info.fields) or entity.definition.params
  end,
  name = function(_, entity)
    return entity.params.name
  end,
  own_state = function(id, entity)
    lent[#lent + 1] = entity
    return entity.exists and raw.state(id) or {}
  end,
  at = function(id, entity)
    return entity.exists and cell.by_key[raw.at(id)] or nil
  end,
  host = function(id)
    return by_id[raw.host(id)]
  end,
  source = function(id)
    return by_id[raw.source(id)]
  end,
  exists = raw.exists,
  dormant = raw.dormant,
  owner = function(_, entity)
    return entity.host and entity.host.owner or entity
  end,
  own_names = function(id, entity)
    local names = setmetatable({}, { __index = memory[entity].info.names })
    for _, list in ipairs({ entity.params.tags, entity.exists and raw.tags(id) or {} }) do
      for _, tag in ipairs(list) do
        names[tag] = true
      end
    end
    return names
  end,
  stats = function()
    return {}
  end,
  ---What is known of it and its active attachments together.
  family = function(_, entity)
    local members = { entity }
    for _, attachment in ipairs(entity.attachments) do
      if not attachment.dormant then
        local below = memory[attachment].family.members
        table.move(below, 1, #below, #members + 1, members)
      end
    end
    return { members = members, listeners = {}, found = {}, actions = {} }
  end,
}

---@type table<string, fun(id: integer, entity: Entity): any>
local computed = {
  state = function(_, entity)
    local state = memory[entity].own_state
    return handle.is_read_only and frozen.peek(state) or state
  end,
  label = raw.label,
  ready = raw.ready,
  description = raw.describe,
  attachments = function(id, entity)
    return entity.exists and handle.from_ids(raw.attachments(id)) or {}
  end,
  active = function(_, entity)
    local fields = memory[entity]
    if rawget(fields, "active_at") ~= handle.version then
      fields.is_active = fields.exists and not fields.dormant and (entity.host == nil or entity.host.active)
      fields.active_at = handle.version
    end
    return fields.is_active
  end,
}

local function unknown_field(key)
  local known, internal = { "id" }, { info = true, family = true, stats = true, own_names = true, own_state = true }
  for _, group in ipairs({ Entity, remembered, computed }) do
    for name in next, group do
      known[#known + 1] = not internal[name] and name or nil
    end
  end
  return raw.unknown("entity field", tostring(key), known)
end

---The field that remembers that another is nil.
local LACKS = { host = "lacks_host", source = "lacks_source" }

---@param fields table<string, any>
---@param key string
---@return any
local function remember(fields, key)
  local value = rawget(fields, key)
  if value == nil and not rawget(fields, LACKS[key] or false) then
    value = remembered[key](fields.id, fields.entity)
    fields[key] = value
    if value == nil and LACKS[key] then
      fields[LACKS[key]] = true
    end
  end
  return value
end

local lookup = {
  __index = function(fields, key)
    if computed[key] then
      return computed[key](fields.id, fields.entity)
    elseif remembered[key] then
      return remember(fields, key)
    end
    fields[key] = Entity[key] or error(unknown_field(key), 2)
    return Entity[key]
  end,
}

local function refuse(_, key)
  error(("an entity's `%s` cannot be assigned; use its methods, or keep data in its `state`"):format(tostring(key)), 2)
end

local function show(entity)
  return entity.exists and entity.name or "something gone"
end

setmetatable(by_id, {
  __index = function(_, id)
    if id == nil then
      return nil
    end
    local fields = setmetatable({ id = id }, lookup)
    local meta = { __index = fields, __newindex = refuse, __tostring = show, __entity = id, __metatable = false }
    local entity = setmetatable({}, meta)
    fields.entity, by_id[id], memory[entity] = entity, entity, fields
    return entity
  end,
})

---The remembered fields of an entity. Anything else is an error.
---@param value any
---@return table<string, any>
function handle.fields(value)
  return memory[value] or error(("expected an entity, found %s; call methods with a colon"):format(type(value)), 2)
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

---Drops what an entity and its hosts knew of their attachments and stats.
---@param entity Entity?
function handle.changed(entity)
  handle.version = handle.version + 1
  while entity do
    local fields = memory[entity]
    fields.family, fields.stats = nil, nil
    entity = entity.host
  end
end

---Drops what an entity and all that it hosts knew of where they are.
---@param entity Entity
function handle.moved(entity)
  local fields = memory[entity]
  fields.at, fields.host, fields.lacks_host, fields.owner = nil, nil, nil, nil
  for _, attachment in ipairs(entity.attachments) do
    handle.moved(attachment)
  end
end

---Keeps an entity readable until the end of the command that is about to remove it.
---@param entity Entity
function handle.bury(entity)
  local fields = memory[entity]
  for _, attachment in ipairs(entity.attachments) do
    handle.bury(attachment)
  end
  for _, key in ipairs({ "name", "definition", "own_state", "host", "owner", "source", "dormant", "own_names" }) do
    remember(fields, key)
  end
  fields.exists, fields.at, fields.family, fields.active_at = false, nil, nil, nil
  removed[#removed + 1] = entity
end

---@param at Cell
---@return table<any, any>
function handle.cell_state(at)
  if not cell_states[at] then
    cell_states[at], lent[#lent + 1] = raw.cell_state(cell.key(at)) or {}, at
  end
  return handle.is_read_only and frozen.peek(cell_states[at]) or cell_states[at]
end

---Empties the cell states that were handed out, as their map is gone.
function handle.forget_cells()
  for at in next, cell_states do
    cell_states[at] = {}
  end
end

---Takes back the state that was handed out, and writes it to the world if `keep`.
---@param keep boolean
---@return string? problem
---@return any holder whose state cannot be kept
---@return any key
function handle.commit(keep)
  for index = #lent, 1, -1 do
    local holder = lent[index]
    local fields = memory[holder]
    if keep and (not fields or fields.exists) then
      local problem, key =
        raw.keep_state(fields and fields.id, cell.keys[holder], cell_states[holder] or fields.own_state)
      if problem then
        return problem, fields and holder, key
      end
    end
    lent[index], cell_states[holder] = nil, nil
    if fields then
      fields.own_state = nil
    end
  end
  for index = #removed, 1, -1 do
    local entity = removed[index]
    by_id[entity.id], memory[entity], removed[index] = nil, nil, nil
  end
end

function handle.forget()
  for _, known in ipairs({ memory, by_id, lent, cell_states, removed }) do
    for key in next, known do
      known[key] = nil
    end
  end
  handle.version, handle.is_read_only = handle.version + 1, false
end

return handle
