-- Angles between the eight directions.
local compass = {}

---How far apart two directions are, in eighths of a circle: 0 if they are the same, 4 if they are opposite.
---@param a Cell
---@param b Cell
---@return integer
function compass.eighths_between(a, b)
  for eighths = 0, 3 do
    if a:rotate(eighths) == b or a:rotate(-eighths) == b then
      return eighths
    end
  end
  return 4
end

return compass
