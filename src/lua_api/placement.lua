-- Putting entities on the grid, and taking them off.
local access = require("lua_api.access")
local cell = require("lua_api.cell")
local changes = require("lua_api.changes")
local handle = require("lua_api.handle")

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
    ids[index], hosts[index] = handle.checked(mover).id, handle.checked(mover)._host
  end
  if #ids ~= #cells then
    error("relocating needs one cell for each entity", 0)
  end
  local moved = access.write.relocate(ids, cell.to_keys(cells))
  for index = 1, #hosts do
    changes.note(hosts[index], true)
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
  access.write.lift(handle.checked(self).id)
  return true
end

return placement
