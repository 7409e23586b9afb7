-- Steps through the grid's links, such as portals and stairs.
local space = require("core.space")

local links = {}

---Whether a link allows a step. One whose far end is taken also leads to the cells beside that end, or two foes could
---each wait for ever for the other to get off it.
---@param from Cell
---@param to Cell
---@return boolean
function links.allow(from, to)
  for _, exit in ipairs(pell.grid.links(from)) do
    if exit == to or space.adjacent(exit, to) and pell.grid.blocker(exit, "body") then
      return true
    end
  end
  return false
end

---Where a link to a cell comes out: on that cell or, if somebody stands there, beside it.
---@param exit Cell
---@return Cell
function links.arrival(exit)
  for _, cell in ipairs(pell.grid.blocker(exit, "body") and pell.grid.neighbors(exit) or {}) do
    if space.adjacent(exit, cell) and not pell.grid.blocked(cell, "body") then
      return cell
    end
  end
  return exit
end

return links
