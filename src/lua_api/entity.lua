-- Making and removing entities, and their attachments and tags.
local access = require("lua_api.access")
local cell = require("lua_api.cell")
local changes = require("lua_api.changes")
local dispatch = require("lua_api.dispatch")
local event = require("lua_api.event")
local handle = require("lua_api.handle")
local is_heard = require("lua_api.chains").is_heard
local kinds = require("lua_api.protection").kinds
local raw = require("lua_api.raw")

local checked = handle.checked

local entity = {}

---A definition by name, by itself, or with some fields changed: `{ is = "id", field = value }`.
---@alias Reference string|Definition|table<string, any>

---@class Entity
local Entity = handle.Entity

---Tells entities that Rust has just made that they exist.
---@param ids integer[] each after its own attachments
---@return Entity? last
function entity.introduce(ids)
  local created = handle.from_ids(ids)
  for _, made in ipairs(created) do
    if made.exists then
      access.write.settle(made.id, true)
      dispatch.invoke(made._info.functions.created and made._functions.created or false)
    end
  end
  for index = 1, (is_heard("pell.spawned") or is_heard("pell.placed")) and #created or 0 do
    local made = created[index]
    if made.exists then
      event.emit("pell.spawned", { subject = made, host = made.host, at = made.at, source = made.source })
    end
    if made.at then
      event.emit("pell.placed", { subject = made, to = made.at })
    end
  end
  return created[#created]
end

---Starts what Rust has made by itself, and removes what it has revoked.
---@param created integer[]
---@param revoked integer[]
function entity.reconcile(created, revoked)
  for _, id in ipairs(revoked) do
    handle.by_id[id]:remove()
  end
  for _, id in ipairs(created) do
    changes.note(handle.by_id[id].exists and handle.by_id[id]._host, true)
  end
  entity.introduce(created)
end

-- For a `<close>` local: takes back an entity whose making ends in an error, which a script may catch.
local UNMAKING = {
  __close = function(making)
    if making.id and raw.exists(making.id) and not raw.breach() then
      access.write.remove(making.id)
    end
  end,
}

---@param ids integer[] of an entity that Rust has just made, after those of its attachments
---@param host Entity?
---@return Entity
local function start(ids, host)
  local making <close> = setmetatable({ id = ids[#ids] }, UNMAKING)
  local has_modifiers = false
  for _, id in ipairs(ids) do
    has_modifiers = has_modifiers or handle.by_id[id]._info.has_modifiers
  end
  local made = entity.introduce(ids)
  making.id = nil
  changes.note(host, has_modifiers)
  return made --[[@as Entity]]
end

---@param what Reference
---@param host Entity?
---@param source Entity?
---@param at Cell?
---@return Entity
function entity.create(what, host, source, at)
  local is_definition = type(what) == "table" and type(what.is) == "function"
  local reference = is_definition and what.key or what
  local source_id, key = source and checked(source).id, at and cell.key(at)
  return start(access.write.create(reference, dispatch.pack(), host and host.id, source_id, key), host)
end

---Makes a new instance with the same definition, overrides and base stats. Its pools are full, and it has none of the
---state, timers or attachments that this one has come by since it was made.
---@param place Cell|Entity|nil where it stands, or what it is attached to
---@param source Entity? what caused it
---@return Entity copy
function Entity:clone(place, source)
  local host = kinds[place] == "entity" and place --[[@as Entity]] or nil
  local key = place and not host and cell.key(place) or nil
  return start(access.write.clone(checked(self).id, host and host.id, source and checked(source).id, key), host)
end

---@param moving Entity
---@param host Entity?
local function rehost(moving, host)
  local old_host = moving._host
  access.write.set_host(moving.id, host and host.id)
  changes.note(old_host, true)
  changes.note(host, true)
end

---Attaches a new instance of a definition, or moves an existing entity here.
---@param what Reference|Entity
---@param source Entity? what caused a new instance
---@return Entity attachment
function Entity:attach(what, source)
  if kinds[what] ~= "entity" then
    return entity.create(what, checked(self), source)
  end
  rehost(checked(what), checked(self))
  return what --[[@as Entity]]
end

---Frees it from its host, and keeps it.
function Entity:detach()
  rehost(checked(self))
end

---Those whose `removed` has been called by a `remove` that is still running.
---@type table<Entity, true>
local leaving = {}

-- For a `<close>` list of them. One that found a new host in time may be removed again later.
local FAREWELL = {
  __close = function(told)
    for _, one in ipairs(told) do
      leaving[one] = nil
    end
  end,
}

---After a step that failed, perhaps in a coroutine that was never closed.
function entity.reset()
  leaving = {}
end

---@param one Entity
---@param told Entity[]
local function announce_removal(one, told)
  if one.exists and not leaving[one] then
    leaving[one], told[#told + 1] = true, one
    dispatch.invoke(one._info.functions.removed and one._functions.removed or false)
    for _, attachment in ipairs(one._attachments) do
      announce_removal(attachment, told)
    end
  end
end

---Removes it for good, with its attachments, modifiers and timers. Removing it again does nothing.
function Entity:remove()
  local own = checked(self)
  if leaving[own] or not own.exists then
    return
  end
  local told <close> = setmetatable({}, FAREWELL)
  announce_removal(own, told)
  if own.exists then
    access.write.remove(own.id)
    changes.note(own._host, true)
  end
end

---A dormant attachment, with all that it hosts, hears nothing, modifies nothing and offers no action. Timers go on.
---@param dormant boolean
function Entity:set_dormant(dormant)
  access.write.set_dormant(checked(self).id, dormant)
  changes.note(self, true)
end

---Replaces a text field of its owner's, such as `team`, for as long as this entity is attached and active. Of two for
---one field, the last attached counts. With nil, it takes that back.
---@param field string
---@param text string?
function Entity:override(field, text)
  access.write.impose(checked(self).id, field, text)
  changes.note(self, false)
end

---Has its owner take orders from whoever gives another actor's, for as long as this entity is attached and active.
---With nil, it takes that back.
---@param controller Entity?
function Entity:set_controller(controller)
  access.write.set_controller(checked(self).id, controller and checked(controller).id)
end

---Whether it has this id, extends something that has, is of this kind, or has this tag.
---@param name string
---@return boolean
function Entity:is(name)
  return (self.names or checked(self))[name] or false
end

handle.cache_by_name("_found", function(host, name)
  local members = host._family
  for index = 2, #members do
    if members[index].names[name] then
      return members[index]
    end
  end
  return false
end)

---The first active attachment, at any depth, that `is` this.
---@param name string
---@return Entity?
function Entity:find(name)
  return (self._found or checked(self))[name] or nil
end

---Whether it, or an active attachment at any depth, `is` this.
---@param name string
---@return boolean
function Entity:has(name)
  return (self.names or checked(self))[name] or self._found[name] ~= false
end

---Its own attachments that are this, dormant ones too, oldest first.
---@param name string
---@return Entity[]
function Entity:all(name)
  local found, attachments = {}, checked(self)._attachments
  for index = 1, #attachments do
    if attachments[index].names[name] then
      found[#found + 1] = attachments[index]
    end
  end
  return found
end

---The entities whose `source` it is, oldest first.
---@return Entity[]
function Entity:effects()
  return handle.from_ids(raw.effects(checked(self).id))
end

---Gives it a tag or, with `false`, takes away one that was given.
---@param tag string
---@param wanted boolean?
function Entity:tag(tag, wanted)
  access.write.set_tag(checked(self).id, tag, wanted ~= false)
end

return entity
