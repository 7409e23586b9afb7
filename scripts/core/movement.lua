-- Moving actors. Every move has a kind: a `step` is the actor's own, a `forced` one is done to it, and a `leap`
-- passes over what lies between. Abilities that answer movement should answer steps only.
local space = require("core.space")

local movement = {}

---@alias MoveKind "step"|"forced"|"leap"

---@class Move: Event
---@field mover Entity
---@field from Cell
---@field to Cell
---@field kind MoveKind its own step, forced on it, or a leap
---@field source Entity? who forced it
---@field action Action? that it is part of

local check_details = pell.option_checker("detail", "source action leaving")

---Why a move is not possible, if it is not. It changes nothing.
---@param mover Entity
---@param to Cell
---@param kind MoveKind
---@param from Cell? where the mover stands by default
---@return string?
function movement.refusal(mover, to, kind, from)
  from = from or mover.at
  if not from then
    return "it is not on the grid"
  elseif pell.grid.blocked(to, "body") then
    local blocker = pell.grid.blocker(to, "body") or pell.grid.terrain(to)
    return blocker and blocker.name .. " is in the way" or "that is off the map"
  elseif kind ~= "leap" and not space.adjacent(from, to) then
    return from:distance(to) == 1 and "a corner is in the way" or "that is more than a step away"
  end
  return pell.emit("can_move", { mover = mover, from = from, to = to, kind = kind }).cancelled
end

---Makes one move, unless it is impossible or vetoed.
---@param mover Entity
---@param to Cell
---@param kind MoveKind
---@param details { source: Entity?, action: Action?, leaving: function? }? `leaving` runs once nobody has vetoed it
---@return boolean moved
function movement.move(mover, to, kind, details)
  check_details(details)
  if movement.refusal(mover, to, kind) then
    return false
  end
  local from = mover.at
  local move = pell.event("move", { mover = mover, from = from, to = to, kind = kind })
  move.source, move.action = details and details.source, details and details.action
  if not move:emit() then
    return false
  elseif details and details.leaving and mover.at == from then
    details.leaving()
  end
  -- A handler may have killed the mover, moved it, or filled the cell.
  if mover.at ~= from or not mover:place(to) then
    return false
  end
  move:emit("moved")
  return true
end

---Forces an actor along a direction, a cell at a time, until something stops it.
---@param target Entity
---@param direction Cell
---@param distance integer
---@param source Entity?
---@return integer cells how far it went
function movement.push(target, direction, distance, source)
  local cells = 0
  while
    cells < distance
    and target.at
    and movement.move(target, target.at + direction, "forced", { source = source })
  do
    cells = cells + 1
  end
  if cells > 0 then
    pell.log("{target} is thrown back {cells}.", { target = target, cells = cells })
  end
  return cells
end

return movement
