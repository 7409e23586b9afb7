-- Making and removing entities, and their attachments and tags.
local cell = require("lua_api.cell")
local changes = require("lua_api.changes")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local listeners = require("lua_api.listeners")
local raw = require("lua_api.raw")
local stale = require("lua_api.stale")

local fields_of, memory = handle.fields, handle.memory

local entity = {}

---A definition by name, by itself, or with some fields changed: `{ is = "id", field = value }`.
---@alias Reference string|Definition|table<string, any>

---@class Entity
local Entity = handle.Entity

---Call after any change to what modifies an entity.
---@param host Entity?
function entity.remodified(host)
  stale.changed(host)
  changes.note(host, true)
end

local remodified = entity.remodified

---Tells entities that Rust has just made that they exist.
---@param ids integer[] each after its own attachments
---@return Entity? last
function entity.introduce(ids)
  local created = handle.from_ids(ids)
  for _, made in ipairs(created) do
    listeners.population_changed(made)
    stale.changed(made)
  end
  for _, made in ipairs(created) do
    if made.exists then
      raw.settle(made.id, true)
      memory[made]._stats = nil
      dispatch.call(made, "created")
    end
  end
  return created[#created]
end

---@param what Reference
---@param host Entity?
---@param source Entity?
---@param at Cell?
---@return Entity
function entity.create(what, host, source, at)
  local is_definition = type(what) == "table" and type(what.is) == "function"
  local reference = is_definition and what.key or what
  local made = entity.introduce(
    raw.create(reference, dispatch.pack(), host and host.id, source and fields_of(source).id, at and cell.key(at))
  )
  remodified(host)
  return made --[[@as Entity]]
end

---@param moving Entity
---@param change function
---@param ... any
---@return any
local function rehost(moving, change, ...)
  local old_host = moving.host
  local result = change(...)
  stale.moved(moving)
  remodified(old_host)
  remodified(moving.host)
  return result
end

---Attaches a new instance of a definition, or moves an existing entity here.
---@param what Reference|Entity
---@param source Entity? what caused a new instance
---@return Entity attachment
function Entity:attach(what, source)
  local id = fields_of(self).id
  if not memory[what] then
    return entity.create(what, self, source)
  end
  ---@cast what Entity
  rehost(what, raw.set_host, what.id, id)
  return what
end

---Frees it from its host, and keeps it.
function Entity:detach()
  rehost(self, raw.set_host, fields_of(self).id, nil)
end

---@param leaving Entity
local function announce_removal(leaving)
  local fields = memory[leaving]
  if leaving.exists and not rawget(fields, "_leaving") then
    fields._leaving = true
    dispatch.call(leaving, "removed")
    for _, attachment in ipairs(leaving.attachments) do
      announce_removal(attachment)
    end
  end
end

---@param leaving Entity
local function count_out(leaving)
  listeners.population_changed(leaving)
  for _, attachment in ipairs(leaving.attachments) do
    count_out(attachment)
  end
end

---Removes it for good, with its attachments, modifiers and timers. Removing it again does nothing.
function Entity:remove()
  if rawget(fields_of(self), "_leaving") then
    return
  end
  announce_removal(self)
  if self.exists then
    count_out(self)
    stale.bury(self)
    raw.remove(self.id)
    remodified(self.host)
  end
end

---A dormant attachment, with all that it hosts, hears nothing, modifies nothing and offers no action. Timers go on.
---@param dormant boolean
function Entity:set_dormant(dormant)
  local fields = fields_of(self)
  raw.set_dormant(fields.id, dormant)
  fields.dormant = nil
  stale.moved(self)
  remodified(self)
end

---Whether it has this id, extends something that has, is of this kind, or has this tag.
---@param name string
---@return boolean
function Entity:is(name)
  return (memory[self] or fields_of(self))._names[name] == true
end

handle.remember_by_name("_found", function(fields, name)
  local members = fields._family
  for index = 2, #members do
    if members[index]._names[name] then
      return members[index]._entity
    end
  end
  return false
end)

---The first active attachment, at any depth, that `is` this.
---@param name string
---@return Entity?
function Entity:find(name)
  return (memory[self] or fields_of(self))._found[name] or nil
end

---Whether it, or an active attachment at any depth, `is` this.
---@param name string
---@return boolean
function Entity:has(name)
  local fields = memory[self] or fields_of(self)
  return fields._names[name] or fields._found[name] ~= false
end

---Its own attachments that are this, dormant ones too, oldest first.
---@param name string
---@return Entity[]
function Entity:all(name)
  local found = {}
  for _, attachment in ipairs(self.attachments) do
    found[#found + 1] = attachment:is(name) and attachment or nil
  end
  return found
end

---The entities whose `source` it is, oldest first.
---@return Entity[]
function Entity:effects()
  return handle.from_ids(raw.effects(fields_of(self).id))
end

---Gives it a tag or, with `false`, takes away one that was given.
---@param tag string
---@param wanted boolean?
function Entity:tag(tag, wanted)
  local fields = fields_of(self)
  if raw.set_tag(fields.id, tag, wanted ~= false) then
    fields._names = nil
    stale.changed(self)
  end
end

return entity
