-- An entity's stats, and the modifiers that it holds.
local access = require("lua_api.access")
local changes = require("lua_api.changes")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")
local read_record = require("lua_api.journal").read

local checked = handle.checked

---@class Entity
local Entity = handle.Entity

---By the name of a stat: its place in the content, whether no other depends on it, and if so, its maximum's name.
---@type table<string, { place: integer, stands_alone: boolean, max: string|false }>
local about_stats = setmetatable({}, {
  __index = function(known, name)
    local place, stands_alone, max = raw.about_stat(name)
    known[name] = { place = place, stands_alone = stands_alone, max = stands_alone and max or false }
    return known[name]
  end,
})

---@param entity Entity
---@param name string
---@return number
local function learn(entity, name)
  local value = raw.stat(entity.id, name)
  entity._stats[name] = value
  return value
end

---The value of a stat, with all modifiers and limits.
---@param name string
---@return number
function Entity:stat(name)
  return (self._stats or checked(self))[name] or learn(self, name)
end

---A stat before modifiers.
---@param name string
---@return number
function Entity:base(name)
  return raw.base(checked(self).id, name)
end

---Sets the base of a stat. A pool stays within its limits.
---@param name string
---@param value number
function Entity:set_stat(name, value)
  local known, about = self._stats or checked(self), about_stats[name]
  -- With the maximum from the cache, Rust need not work it out for each change of a pool.
  local max = about.max
  local record, stored =
    access.write.set_stat(self.id, about.place, value, max and (known[max] or self:stat(max)) or nil)
  read_record(record)
  if about.stands_alone then
    self._stats[name] = stored
  end
  changes.note(self, not about.stands_alone)
end

---Adds to the base of a stat.
---@param name string
---@param amount number
function Entity:add_stat(name, amount)
  self:set_stat(name, self:base(name) + amount)
end

---Modifies a stat of this entity and of each host above it, for as long as this entity is attached and active.
---It replaces this entity's earlier modifier of the same stat and operation.
---@param stat string
---@param operation "add"|"highest"|"percent"|"multiply"|"override"
---@param amount number
---@param bucket string?
function Entity:modify(stat, operation, amount, bucket)
  access.write.modify(checked(self).id, stat, operation or "", amount, bucket)
  changes.note(self, true)
end

---Takes back what `modify` did to a stat.
---@param stat string
function Entity:unmodify(stat)
  access.write.modify(checked(self).id, stat)
  changes.note(self, true)
end

return {}
