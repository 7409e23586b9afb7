-- The shapes of bursts and ranges.
local space = require("core.space")

local areas = {}

---The open cells within some steps of a centre that no wall shields from it, nearest first.
---@param center Cell
---@param radius integer
---@return Cell[]
function areas.around(center, radius)
  local cells = {}
  for _, cell in ipairs(pell.grid.radius(center, radius)) do
    cells[#cells + 1] = not pell.grid.blocked(cell, "wall") and space.sees(center, cell) and cell or nil
  end
  return cells
end

return areas
