-- Putting entities on the grid, and taking them off.
local cell = require("lua_api.cell")
local entity = require("lua_api.entity")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")
local stale = require("lua_api.stale")

local fields_of, memory = handle.fields, handle.memory

local placement = {}

---@class Entity
local Entity = handle.Entity

---Moves several entities at once, or none of them if any would stand where its layer is blocked.
---@param movers Entity[]
---@param cells Cell[]
---@return boolean moved
function placement.relocate(movers, cells)
  local ids, hosts = {}, {}
  for index, mover in ipairs(movers) do
    ids[index], hosts[index] = fields_of(mover).id, mover.host
  end
  if #ids ~= #cells then
    error("relocating needs one cell for each entity", 0)
  end
  local moved = raw.relocate(ids, cell.to_keys(cells))
  for index, mover in ipairs(movers) do
    memory[mover].at = nil
    if hosts[index] then
      stale.moved(mover)
      entity.remodified(hosts[index])
    end
  end
  return moved
end

---Puts it on a cell, and off any host, unless its layer is blocked there. With nil, takes it off the grid.
---@param at Cell?
---@return boolean placed
function Entity:place(at)
  if at then
    return placement.relocate({ self }, { at })
  end
  raw.lift(fields_of(self).id)
  memory[self].at = nil
  return true
end

return placement
