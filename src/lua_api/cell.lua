-- Cells and directions. There is one object for each pair of coordinates, so `==` works and a cell can be a table key.
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")

local kinds = protection.kinds

local cell = {}

local OFFSET <const> = 0x8000
local MOST_KEPT <const> = 2048
local ORIGIN <const> = OFFSET << 16 | OFFSET

---A place on the grid, or the offset between two places. A direction is an offset of one step.
---@class Cell
---@field x integer grows to the east
---@field y integer grows to the south
---@operator add(Cell): Cell
---@operator sub(Cell): Cell
---@operator mul(integer): Cell
---@operator unm: Cell
local Cell = {}

---@class (private) Cell
---@field _key integer stands for it in Rust

---By the integer that stands for each in Rust. A cell that nothing holds any more is collected.
---@type table<integer, Cell>
local by_key = {}

---The cell at a column and a row, counted from 0 at the top left.
---@param x number
---@param y number
---@return Cell
function cell.new(x, y)
  local column, row = math.tointeger(x), math.tointeger(y)
  if not (column and row and column >= -OFFSET and column < OFFSET and row >= -OFFSET and row < OFFSET) then
    error(("a cell needs two whole numbers within 32767 of zero, not %s and %s"):format(type(x), type(y)), 2)
  end
  return by_key[(row + OFFSET) << 16 | (column + OFFSET)]
end

---The integer that stands for a cell in Rust.
---@param value any
---@return integer
function cell.key(value)
  if kinds[value] ~= "cell" then
    error(("expected a cell, found %s; an entity's cell is `entity.at`"):format(type(value)), 2)
  end
  return value._key
end

local function add(a, b)
  return by_key[(kinds[a] == kinds[b] and a._key + b._key or cell.key(a) + cell.key(b)) - ORIGIN]
end

local function subtract(a, b)
  return by_key[(kinds[a] == kinds[b] and a._key - b._key or cell.key(a) - cell.key(b)) + ORIGIN]
end

local function multiply(a, b)
  if kinds[b] == "cell" then
    a, b = b, a
  end
  return cell.new(a.x * b, a.y * b)
end

local function negate(a)
  return cell.new(-a.x, -a.y)
end

local function show(a)
  return ("[%d, %d]"):format(a.x, a.y)
end

local meta = {
  __index = Cell,
  __newindex = protection.refuse,
  __add = add,
  __sub = subtract,
  __mul = multiply,
  __unm = negate,
  __tostring = show,
  __pell = "cell",
  __metatable = false,
}

---The latest cells, so that those in daily use are not collected and made again.
---@type Cell[]
local latest, next_place = {}, 1 -- luacheck: ignore 241

cell.by_key = setmetatable(by_key, {
  __mode = "v",
  __index = function(_, key)
    if key == nil then
      return nil
    end
    local made = { x = (key & 0xffff) - OFFSET, y = (key >> 16) - OFFSET, _key = key, distance = Cell.distance }
    by_key[key], kinds[made] = made, "cell"
    latest[next_place], next_place = made, next_place % MOST_KEPT + 1
    return setmetatable(made, meta)
  end,
})

---Turns a list of keys into a list of cells, in place.
---@param list any[]
---@return Cell[]
function cell.from_keys(list)
  for index = 1, #list do
    list[index] = by_key[list[index]]
  end
  return list
end

---@param list Cell[]
---@return integer[]
function cell.to_keys(list)
  local converted = {}
  for index, item in ipairs(list) do
    converted[index] = cell.key(item)
  end
  return converted
end

---The number of steps to another cell. A diagonal step counts as one.
---@param other Cell
---@return integer
function Cell:distance(other)
  if kinds[other] ~= "cell" then
    cell.key(other)
  end
  local across, down = self.x - other.x, self.y - other.y
  if across < 0 then
    across = -across
  end
  if down < 0 then
    down = -down
  end
  return across > down and across or down
end

---The offsets of one step or none, by how much each adds to a key.
---@type table<integer, Cell>
local steps = { [0] = by_key[ORIGIN] }

---The one of the eight directions that points most nearly at another cell. From a cell to itself it is `[0, 0]`.
---@param other Cell
---@return Cell
function Cell:toward(other)
  return kinds[other] == "cell" and steps[other._key - self._key]
    or by_key[raw.direction(cell.key(self), cell.key(other))]
end

---For each direction, those that lie up to a full circle from it either way.
---@type table<Cell, table<integer, Cell>>
local turns = {}

---This offset, turned clockwise by eighths of a circle.
---@param eighths integer
---@return Cell
function Cell:rotate(eighths)
  local turned = turns[self]
  return turned and turned[eighths] or by_key[raw.rotate(cell.key(self), eighths)]
end

---The cell one step away, in a direction that is first turned clockwise by some eighths of a circle.
---@param direction Cell
---@param eighths integer
---@return Cell
function Cell:neighbor(direction, eighths)
  local turned = turns[direction]
  turned = turned and turned[eighths]
  return turned and by_key[self._key + turned._key - ORIGIN] or self + direction:rotate(eighths)
end

---Clockwise from north.
cell.directions = {} ---@type Cell[]
---The eighths of a circle from north to each direction.
cell.facing = {} ---@type table<Cell, integer>
for eighths = 0, 7 do
  local direction = cell.new(0, -1):rotate(eighths)
  cell.directions[eighths + 1], cell.facing[direction] = direction, eighths
end
for direction, facing in next, cell.facing do
  turns[direction], steps[direction._key - ORIGIN] = {}, direction
  for eighths = -8, 8 do
    turns[direction][eighths] = cell.directions[(facing + eighths) % 8 + 1]
  end
end

return cell
