-- What can get at what. Steps, blows and pushes all ask here, so they cannot disagree.
local grid = pell.grid

local space = {}

local SHIELDS = { "wall", "sight" }
local check_reach = pell.option_checker("field of a reach", "max min shot")

---Whether the way between two adjacent cells is open: a wall on either cell beside a diagonal closes it.
---@param from Cell
---@param to Cell
---@return boolean
function space.linked(from, to)
  return from.x == to.x
    or from.y == to.y
    or not (grid.blocked(pell.cell(from.x, to.y), "wall") or grid.blocked(pell.cell(to.x, from.y), "wall"))
end

---Whether a blow can pass from one cell to another. It passes over bodies, and not through walls or closed diagonals.
---@param from Cell
---@param to Cell
---@return boolean
function space.open_for_blow(from, to)
  if from:distance(to) == 1 then
    return space.linked(from, to)
  end
  return grid.sees(from, to, "wall", "wall")
end

---Whether nothing on the layer `sight` lies between two cells.
---@param from Cell
---@param to Cell
---@return boolean
function space.sees(from, to)
  return grid.sees(from, to, "sight")
end

---The cells of a burst: those within a radius that are no walls, with nothing on `wall` or `sight` in between.
---@param center Cell
---@param radius integer
---@param body Entity? one whose top left is `center`, for a burst that spreads from all its cells
---@return Cell[]
function space.area(center, radius, body)
  local cells = {}
  body = body and body.large and body or nil
  for _, cell in ipairs(grid.radius(center, radius + (body and math.max(body.footprint.x, body.footprint.y) or 0))) do
    local from = body and body:nearest(cell, center) or center
    local is_near = not body or from:distance(cell) <= radius
    cells[#cells + 1] = is_near and not grid.blocked(cell, "wall") and grid.sees(from, cell, SHIELDS) and cell or nil
  end
  return cells
end

---The cells of a beam from one cell through another. It passes through bodies, and is stopped as a burst is.
---@param from Cell
---@param toward Cell
---@param length integer
---@return Cell[]
function space.beam(from, toward, length)
  local cells = grid.ray(from, toward, length, SHIELDS)
  if cells[1] and grid.blocked(cells[#cells], "wall") then
    cells[#cells] = nil
  end
  return cells
end

---Whether something between two cells would stop a burst or a beam.
---@param from Cell
---@param to Cell
---@return boolean
function space.is_shielded(from, to)
  return not grid.sees(from, to, SHIELDS)
end

---@class Reach
---@field max integer the farthest that it reaches, in cells
---@field min integer? the nearest
---@field shot boolean? bodies stop a shot

---Why an attack cannot get from one cell to another, if it cannot.
---@param from Cell
---@param to Cell
---@param reach Reach
---@return string?
function space.reach_refusal(from, to, reach)
  local distance = from:distance(to)
  if distance > check_reach(reach).max then
    return "it is out of reach"
  elseif distance < (reach.min or 1) then
    return "it is too close"
  elseif not reach.shot then
    return not space.open_for_blow(from, to) and "a wall is in the way" or nil
  elseif not space.sees(from, to) then
    return "it is out of sight"
  end
  return not grid.sees(from, to, "body") and "something is in the line of fire" or nil
end

---Why an actor cannot cast something at a cell, if it cannot. It needs a line of sight, and bodies are not in the way.
---@param caster Entity
---@param to Cell
---@param range integer
---@return string?
function space.spell_refusal(caster, to, range)
  local from = caster:nearest(to) --[[@as Cell]]
  if from:distance(to) > range then
    return "it is out of reach"
  end
  return (grid.blocked(to, "wall") or space.is_shielded(from, to)) and "it is out of sight" or nil
end

---Whether two cells touch, with the way between them open.
---@param a Cell?
---@param b Cell?
---@return boolean
function space.adjacent(a, b)
  if not (a and b) then
    return false
  end
  local across, down = a.x - b.x, a.y - b.y
  local distance_squared = across * across + down * down
  return distance_squared == 1 or (distance_squared == 2 and space.linked(a, b))
end

---A cell of each of two entities, as near to each other as any. There are none if either is off the grid.
---@param a Entity
---@param b Entity
---@param a_at Cell? where the first is taken to stand
---@return Cell? of_a
---@return Cell? of_b
function space.nearest_cells(a, b, a_at)
  local from, to = a_at or a.at, b.at
  if not (from and to and (a.large or b.large)) then
    return from, to
  end
  to = b:nearest(a:nearest(to, from) --[[@as Cell]]) --[[@as Cell]]
  return a:nearest(to, from), to
end

---The steps between the nearest cells of two entities: 1 if they touch, and infinite if either is off the grid.
---@param a Entity
---@param b Entity
---@return number
function space.distance(a, b)
  local from, to = space.nearest_cells(a, b)
  return from and to and from:distance(to) or math.huge
end

---Whether two entities touch, with the way between them open.
---@param a Entity
---@param b Entity
---@param a_at Cell? where the first is taken to stand
---@return boolean
function space.touch(a, b, a_at)
  return space.adjacent(space.nearest_cells(a, b, a_at))
end

---The cells of the map that touch an entity, clockwise: 8 around one cell, and 12 around 2 × 2.
---@param entity Entity
---@param at Cell? where it is taken to stand
---@return Cell[]
function space.around(entity, at)
  local cells = {}
  at = at or entity.at
  for _, cell in ipairs(at and space.circle(entity, at + pell.cell(0, -1), at) or {}) do
    cells[#cells + 1] = grid.terrain(cell) and cell or nil
  end
  return cells
end

---The cells that touch an entity, clockwise from one of them. Those that are off the map are listed too.
---@param entity Entity
---@param first Cell
---@param at Cell? where it is taken to stand
---@return Cell[]
function space.circle(entity, first, at)
  at = at or assert(entity.at)
  local size, cells = entity.footprint, {}
  local x, y = first.x - at.x, first.y - at.y
  for index = 1, 2 * (size.x + size.y) + 4 do
    cells[index] = pell.cell(at.x + x, at.y + y)
    if y < 0 and x < size.x then
      x = x + 1
    elseif x >= size.x and y < size.y then
      y = y + 1
    elseif y >= size.y and x >= 0 then
      x = x - 1
    else
      y = y - 1
    end
  end
  return cells
end

---The cells that an entity would newly cover after a step: one, unless it is large.
---@param entity Entity
---@param direction Cell
---@param at Cell? where it is taken to stand
---@return Cell[]
function space.ahead(entity, direction, at)
  at = at or assert(entity.at)
  local cells = {}
  for _, cell in ipairs(entity:cells(at + direction)) do
    cells[#cells + 1] = entity:nearest(cell, at) ~= cell and cell or nil
  end
  return cells
end

---The footprint that something will have when it is spawned, if it has one.
---@param reference table<string, any> as in a field of the type `actor`
---@return Cell?
function space.footprint_of(reference)
  local size = reference.footprint or rawget(pell.definition(reference).params, "footprint")
  -- A kind may have a field of this name for another purpose.
  return type(size) == "table" and size.x and size or nil
end

---@param corner Cell
---@param footprint Cell
---@return boolean
local function has_room(corner, footprint)
  for index = 0, footprint.x * footprint.y - 1 do
    if grid.blocked(corner + pell.cell(index % footprint.x, index // footprint.x), "body") then
      return false
    end
  end
  return true
end

---The nearest cell that a body can stand on, with no wall between.
---@param from Cell
---@param footprint Cell? of that body, if it may be large
---@return Cell?
function space.free_cell_near(from, footprint)
  for _, cell in ipairs(grid.flood(from, { blocked_by = "wall", corners = "wall", limit = 30, links = false })) do
    if has_room(cell, footprint or pell.cell(1, 1)) then
      return cell
    end
  end
end

return space
