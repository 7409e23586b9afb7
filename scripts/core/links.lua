-- Steps through the grid's links, such as portals and stairs. A large actor may enter and leave by any of its cells.
local space = require("core.space")

local links = {}

---Where the links under a mover lead.
---@param mover Entity
---@param from Cell where it stands
---@return Cell[]
function links.exits(mover, from)
  local exits = {}
  for _, cell in ipairs(pell.grid.has_links() and mover:cells(from) or {}) do
    local own = pell.grid.links(cell)
    table.move(own, 1, #own, #exits + 1, exits)
  end
  return exits
end

---The first place where a mover fits and covers a cell.
---@param mover Entity
---@param goal Cell
---@return Cell? at for its top left
---@return boolean? is_taken there is none, and somebody is in the way
local function place_on(mover, goal)
  local is_taken = false
  for _, offset in ipairs(mover:cells(pell.cell(0, 0))) do
    local fits = true
    for _, cell in ipairs(mover:cells(goal - offset)) do
      local blocker = pell.grid.blocker(cell, "body")
      fits = fits and (blocker == mover or not pell.grid.blocked(cell, "body"))
      is_taken = is_taken or blocker ~= nil and blocker ~= mover
    end
    if fits then
      return goal - offset
    end
  end
  return nil, is_taken
end

---Whether a link allows a step. One whose far end is taken also leads to the cells beside that end, or two foes could
---each wait for ever for the other to get off it.
---@param mover Entity
---@param from Cell
---@param to Cell
---@return boolean
function links.allow(mover, from, to)
  for _, exit in ipairs(links.exits(mover, from)) do
    local near = mover:nearest(exit, to)
    if near == exit or space.adjacent(exit, near) and select(2, place_on(mover, exit)) then
      return true
    end
  end
  return false
end

---Where a mover comes out of a link: on its far end or, if somebody is in the way, beside it.
---@param mover Entity
---@param exit Cell
---@return Cell
function links.arrival(mover, exit)
  local at, is_taken = place_on(mover, exit)
  for _, cell in ipairs(is_taken and pell.grid.neighbors(exit) or {}) do
    at = at or space.adjacent(exit, cell) and place_on(mover, cell) or nil
  end
  return at or exit
end

return links
