-- The shapes that a swing cuts around its wielder.
local space = require("core.space")
local wield = require("weapons.wield")

local patterns = {}

---Widens an attack on an adjacent foe to a run of the cells around the attacker, clockwise.
---@param moveset Entity
---@param action Action
---@param start integer where the run starts, in cells clockwise of the target
---@param count integer
function patterns.swing(moveset, action, start, count)
  local from, to = action:nearest_cells()
  if from:distance(to) == 1 and wield.is_own_attack(moveset, action) then
    -- With room for a sweep, as growing a list is slow.
    local cells, ahead = { nil, nil, nil }, from:toward(to)
    local circle = action.actor.large and space.circle(action.actor, to, action:origin())
    for index = 1, math.min(count, #(circle or pell.directions)) do
      local turn = start + index - 1
      cells[index] = circle and circle[turn % #circle + 1] or from:neighbor(ahead, turn)
    end
    action:strike_cells(cells, { by = moveset })
  end
end

return patterns
