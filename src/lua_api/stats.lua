-- An entity's stats, and the modifiers that it holds.
local changes = require("lua_api.changes")
local entity = require("lua_api.entity")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local fields_of, memory, remodified = handle.fields, handle.memory, entity.remodified

---@class Entity
local Entity = handle.Entity

---Whether setting a stat changes no other.
---@type table<string, boolean>
local stands_alone = setmetatable({}, {
  __index = function(known, name)
    known[name] = raw.stands_alone(name)
    return known[name]
  end,
})

---The value of a stat, with all modifiers and limits.
---@param name string
---@return number
function Entity:stat(name)
  local fields = memory[self] or fields_of(self)
  local stats = fields._stats
  local value = stats[name]
  if not value then
    value = raw.stat(fields.id, name)
    stats[name] = value
  end
  return value
end

---A stat before modifiers.
---@param name string
---@return number
function Entity:base(name)
  return raw.base(fields_of(self).id, name)
end

---Sets the base of a stat. A pool stays within its limits.
---@param name string
---@param value number
function Entity:set_stat(name, value)
  local fields = memory[self] or fields_of(self)
  value = raw.set_stat(fields.id, name, value, fields._stats[name])
  changes.note(self, not stands_alone[name])
  if stands_alone[name] then
    fields._stats[name] = value
  else
    fields._stats = nil
  end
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
  raw.modify(fields_of(self).id, stat, operation or "", amount, bucket)
  remodified(self)
end

---Takes back what `modify` did to a stat.
---@param stat string
function Entity:unmodify(stat)
  raw.modify(fields_of(self).id, stat)
  remodified(self)
end

return {}
