-- Putting entities on the grid and taking them off, and the cells that they cover.
local access = require("lua_api.access")
local cell = require("lua_api.cell")
local changes = require("lua_api.changes")
local event = require("lua_api.event")
local handle = require("lua_api.handle")
local is_heard = require("lua_api.chains").is_heard

local placement = {}

---@class Entity
local Entity = handle.Entity

---@param movers Entity[]
---@param before table<integer, Cell>
local function announce(movers, before)
  for index, mover in ipairs(movers) do
    if mover.exists and mover.at ~= before[index] then
      event.emit("pell.placed", { subject = mover, from = before[index], to = mover.at })
    end
  end
end

---Moves several entities at once, or none of them if any would stand where its layer is blocked.
---@param movers Entity[]
---@param cells Cell[]
---@return boolean moved
function placement.relocate(movers, cells)
  local ids, hosts, before = {}, {}, {}
  for index, mover in ipairs(movers) do
    ids[index], hosts[index] = handle.checked(mover).id, handle.checked(mover)._host
    before[index] = mover.at
  end
  if #ids ~= #cells then
    error("relocating needs one cell for each entity", 0)
  end
  local moved = access.write.relocate(ids, cell.to_keys(cells))
  for index = 1, #hosts do
    changes.note(hosts[index], true)
  end
  if is_heard("pell.placed") then
    announce(movers, before)
  end
  return moved
end

---Puts it on a cell, and off any host, unless its layer is blocked there. With nil, takes it off the grid.
---@param at Cell?
---@return boolean placed
function Entity:place(at)
  local host, from, is_placed = handle.checked(self)._host, self.at, true
  if at then
    is_placed = access.write.place(self.id, cell.key(at))
    changes.note(host, true)
  else
    access.write.lift(self.id)
  end
  if is_heard("pell.placed") then
    announce({ self }, { from })
  end
  return is_placed
end

---The cells that it covers, in reading order. There are none if it is off the grid.
---@param at Cell? to give those that it would cover with its top left there
---@return Cell[]
function Entity:cells(at)
  local size = handle.checked(self).footprint
  at = at or self.at
  local cells = { at }
  for index = 1, at and size.x * size.y - 1 or 0 do
    cells[index + 1] = at + cell.new(index % size.x, index // size.x)
  end
  return cells
end

---Of the cells that it covers, the one that is nearest to a cell.
---@param to Cell
---@param at Cell? where its top left is, if not where it stands
---@return Cell?
function Entity:nearest(to, at)
  local size = handle.checked(self).footprint
  at = at or self.at
  if not (at and self.large) then
    return at
  end
  return cell.new(math.max(at.x, math.min(to.x, at.x + size.x - 1)), math.max(at.y, math.min(to.y, at.y + size.y - 1)))
end

---Lets paths, and steps that follow them, go straight from one cell to another. The link is one way, and lasts as long
---as this entity and this map do.
---@param from Cell
---@param to Cell
function Entity:link(from, to)
  access.write.link(handle.checked(self).id, { cell.key(from), cell.key(to) })
end

---Takes back all its links.
function Entity:unlink()
  access.write.link(handle.checked(self).id)
end

return placement
