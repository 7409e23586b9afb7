-- What a wind-up shows, and so what it may hit. One that sweeps cells hits whoever stands on them when it lands. One
-- that is aimed at creatures follows them, while they are in reach.
local teams = require("core.teams")

local marks = {}

---@class Marks
---@field cells Cell[] those that are marked for good
---@field followed Entity[] those that are marked wherever they go
---@field aims Cell[]? if it sweeps cells, where each of its blows was aimed

---Of the cells that a target covers, the first that is among some.
---@param target Entity
---@param cells Cell[]
---@return Cell?
local function covered(target, cells)
  for _, cell in ipairs(target.at and cells or {}) do
    if target:nearest(cell) == cell then
      return cell
    end
  end
end

---@param action Action
---@return Marks
function marks.of(action)
  local spills, targets, aims = action.spills or {}, {}, {}
  local cells = table.move(action.cells, 1, #action.cells, 1, {})
  table.move(spills, 1, #spills, #cells + 1, cells)
  for index, blow in ipairs(action.blows) do
    targets[index], aims[index] = blow.target, covered(blow.target, action.cells) or blow.target.at
  end
  if not action.cells[1] then
    return { cells = cells, followed = targets }
  end
  return { cells = table.move(aims, 1, #aims, #cells + 1, cells), followed = {}, aims = aims }
end

---Whether a blow at this target would land where it was shown to.
---@param shown Marks
---@param target Entity?
---@return boolean
function marks.allow(shown, target)
  for _, followed in ipairs(shown.followed) do
    if followed == target then
      return true
    end
  end
  return target ~= nil and covered(target, shown.cells) ~= nil
end

---Turns the blows of an action that sweeps cells on whoever stands there now.
---@param action Action
---@param surviving fun(blow: Blow): Blow gives a copy without what has been removed
function marks.aim_again(action, surviving)
  local aims, planned, areas = action.marks.aims, action.blows, action.areas or {}
  if not aims then
    return
  end
  action.blows, action.areas = {}, nil
  -- A large foe may have come onto the cells of two blows, and takes only those of the first.
  local first_aims = {}
  for index, blow in ipairs(planned) do
    local foe = aims[index] and teams.foe_at(action.actor, aims[index])
    if foe then
      first_aims[foe] = first_aims[foe] or aims[index]
    end
    blow.target = foe and first_aims[foe] == aims[index] and foe or nil
    action.blows[#action.blows + 1] = blow.target and blow or nil
    action.target = blow.role == "primary" and blow.target or action.target
  end
  -- `strike_cells` adds to `cells`, and they are all there already.
  local cells = action.cells
  action.cells = {}
  for _, area in ipairs(areas) do
    action:strike_cells(area.cells, surviving(area.blow))
  end
  action.cells = cells
end

return marks
