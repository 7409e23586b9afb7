-- `pell.grid`: the map, and queries over it. Every list comes in a stated order and holds only cells on the map.
local access = require("lua_api.access")
local cell = require("lua_api.cell")
local definition = require("lua_api.definition")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local kinds = require("lua_api.protection").kinds
local obstacles = require("lua_api.obstacles")
local placement = require("lua_api.placement")
local population = require("lua_api.population")
local raw = require("lua_api.raw")
local state = require("lua_api.state")

local key, cells, on_cell, unpack = cell.key, cell.from_keys, population.on_cell, table.unpack
local mask_of, obstacle, search_terms = obstacles.mask_of, obstacles.obstacle, obstacles.search_terms

---@class Grid
local grid = { relocate = placement.relocate, within_unlike = population.within_unlike }

---The size of the map, in cells.
---@return integer width
---@return integer height
function grid.size()
  return raw.size()
end

---What a cell is made of; nil off the map.
---@param at Cell
---@return Definition?
function grid.terrain(at)
  local found = raw.terrain(key(at))
  return found and definition.info[found].shown
end

---Changes a cell's terrain to the one with this id.
---@param at Cell
---@param terrain string
function grid.set_terrain(at, terrain)
  access.write.set_terrain(key(at), terrain, dispatch.pack())
end

---Plain data that lasts on a cell.
---@param at Cell
---@return table<any, any>
function grid.state(at)
  return state.of_cell(at, key(at))
end

---Replaces the map, and takes everything off it. A letter or digit is a mark, with floor under it.
---@param text string
---@return { symbol: string, at: Cell }[] marks in reading order
function grid.load(text)
  local marks = access.write.load_map(text)
  state.clear_cells()
  return marks
end

---Whether the terrain or an entity on a cell blocks a layer. Off the map, all is solid.
---@param at Cell
---@param layers string|string[]
---@return boolean
function grid.blocked(at, layers)
  return raw.blocked(key(at), mask_of(layers))
end

---The oldest entity on a cell that blocks a layer.
---@param at Cell
---@param layers string|string[]
---@return Entity?
function grid.blocker(at, layers)
  return handle.by_id[raw.blocker(key(at), mask_of(layers))]
end

---The entities on a cell, oldest first.
---@param at Cell
---@return Entity[]
function grid.occupants(at)
  return { unpack(on_cell[key(at)]) }
end

---The oldest entity on a cell that `is` this.
---@param at Cell
---@param name string
---@return Entity?
function grid.find(at, name)
  local occupants = on_cell[kinds[at] == "cell" and at._key or key(at)]
  for index = 1, #occupants do
    if occupants[index].names[name] then
      return occupants[index]
    end
  end
end

---The entities within some steps of a cell: nearest first, then straightest, then in reading order. One that
---covers several cells counts by the nearest.
---@param center Cell
---@param radius number
---@return Entity[]
function grid.within(center, radius)
  return handle.from_ids(raw.within(key(center), radius))
end

---The cells that links lead to from a cell, in reading order.
---@param from Cell
---@return Cell[]
function grid.links(from)
  return cells(raw.links(key(from)))
end

---Whether the map has any link.
---@return boolean
function grid.has_links()
  return raw.has_links()
end

---The eight cells around one, clockwise from north.
---@param center Cell
---@return Cell[]
function grid.neighbors(center)
  return cells(raw.ring(key(center), 1))
end

---The cells exactly `radius` steps away, clockwise from north.
---@param center Cell
---@param radius integer
---@return Cell[]
function grid.ring(center, radius)
  return cells(raw.ring(key(center), radius))
end

---The centre, then each ring out to `radius`.
---@param center Cell
---@param radius integer
---@return Cell[]
function grid.radius(center, radius)
  return cells(raw.radius(key(center), radius))
end

---The cell that a direction points at, with `spread` more of its ring on either side, clockwise.
---@param center Cell
---@param direction Cell
---@param spread integer
---@param radius integer? 1 by default
---@return Cell[]
function grid.arc(center, direction, spread, radius)
  return cells(raw.arc(key(center), key(direction), spread, radius or 1))
end

---A quarter circle in a direction, nearest ring first.
---@param center Cell
---@param direction Cell
---@param length integer
---@return Cell[]
function grid.cone(center, direction, length)
  return cells(raw.cone(key(center), key(direction), length))
end

---Offsets drawn for someone facing north, turned to face a direction and laid around a centre.
---@param center Cell
---@param direction Cell
---@param offsets Cell[]
---@return Cell[]
function grid.pattern(center, direction, offsets)
  return cells(raw.pattern(key(center), key(direction), cell.to_keys(offsets)))
end

---The cells after `from`, up to and including `to`. Both ways it passes through the same cells.
---@param from Cell
---@param to Cell
---@return Cell[]
function grid.line(from, to)
  return cells(raw.line(key(from), key(to)))
end

---The line from `from` through `toward`, for `length` cells or up to and including the first that blocks.
---@param from Cell
---@param toward Cell
---@param length integer
---@param blocked_by Obstacle?
---@return Cell[]
function grid.ray(from, toward, length, blocked_by)
  return cells(raw.ray(key(from), key(toward), length, obstacle(blocked_by)))
end

---Whether nothing blocks the line between two cells, which themselves do not count. It is the same both ways.
---@param from Cell
---@param to Cell
---@param blocked_by Obstacle
---@param corners Obstacle? blocks a diagonal step of the line when it is on either cell beside that step
---@return boolean
function grid.sees(from, to, blocked_by, corners)
  return raw.sees(key(from), key(to), obstacle(blocked_by), corners and obstacle(corners) or nil)
end

---The cells that can be reached from one, itself included: cheapest first, then in reading order.
---@param from Cell
---@param options SearchOptions?
---@return Cell[] cells
---@return number[] costs
function grid.flood(from, options)
  local reached, costs = raw.flood(key(from), search_terms(options))
  return cells(reached), costs
end

---The cheapest steps after `from`, up to and including `to`; nil if there is no way. Given a list of cells, it leads
---to the one that is cheapest to reach.
---@param from Cell
---@param to Cell|Cell[]
---@param options SearchOptions?
---@return Cell[]?
function grid.path(from, to, options)
  local goals = (kinds[to] == "cell" or type(to) ~= "table") and { key(to) } or cell.to_keys(to)
  local steps = raw.path(key(from), goals, search_terms(options))
  return steps and cells(steps)
end

return grid
