-- Moving actors. Every move has a kind: a `step` is the actor's own, a `forced` one is done to it, and a `leap`
-- passes over what lies between. Abilities that answer movement should answer steps only.
local links = require("core.links")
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

---The first of the cells that a mover would cover from one, that something else has a body on.
---@param mover Entity
---@param to Cell
---@return Cell?
local function blocked_cell(mover, to)
  if not mover.large then
    return pell.grid.blocked(to, "body") and to or nil
  end
  for _, cell in ipairs(mover:cells(to)) do
    if pell.grid.blocked(cell, "body") and pell.grid.blocker(cell, "body") ~= mover then
      return cell
    end
  end
end

---The wall, if any, that a diagonal step would have one of the mover's cells brush past.
---@param mover Entity
---@param from Cell
---@param to Cell
---@return Cell?
local function corner(mover, from, to)
  for _, cell in ipairs(mover:cells(from)) do
    for _, beside in ipairs({ cell + pell.cell(to.x - from.x, 0), cell + pell.cell(0, to.y - from.y) }) do
      if pell.grid.blocked(beside, "wall") then
        return beside
      end
    end
  end
end

---Why a move is not possible, if it is not. It changes nothing.
---@param mover Entity
---@param to Cell
---@param kind MoveKind
---@param from Cell? where the mover stands by default
---@return string? refusal
---@return Entity|Definition|nil obstacle the entity or the terrain that is in the way
function movement.refusal(mover, to, kind, from)
  from = from or mover.at
  if not from then
    return "it is not on the grid"
  end
  local cell = blocked_cell(mover, to)
  if cell then
    local blocker = pell.grid.blocker(cell, "body") or pell.grid.terrain(cell)
    return blocker and blocker.name .. " is in the way" or "that is off the map", blocker
  elseif kind ~= "leap" and (mover.large or not space.adjacent(from, to)) and not links.allow(mover, from, to) then
    if from:distance(to) ~= 1 then
      return "that is more than a step away"
    end
    cell = corner(mover, from, to)
    if cell then
      return "a corner is in the way", pell.grid.blocker(cell, "wall") or pell.grid.terrain(cell)
    end
  end
  if pell.is_heard("can_move") then
    return pell.emit("can_move", { mover = mover, from = from, to = to, kind = kind }).cancelled
  end
  return nil
end

---@param mover Entity
---@param to Cell
---@param kind MoveKind
---@param details { source: Entity?, action: Action?, leaving: function? }?
---@return string? failure nil if it has moved
---@return Entity|Definition|nil obstacle
local function attempt(mover, to, kind, details)
  local refusal, obstacle = movement.refusal(mover, to, kind)
  if refusal then
    return refusal, obstacle
  end
  local from = mover.at
  local source, action = details and details.source, details and details.action
  local fields = { mover = mover, from = from, to = to, kind = kind, source = source, action = action }
  local move = pell.event("move", fields)
  if not move:emit() then
    return move.cancelled
  elseif details and details.leaving and mover.at == from then
    details.leaving()
  end
  if kind == "forced" then
    pell.animate("thrown", mover, to)
  end
  -- A handler may have killed the mover, moved it, or filled the cell.
  if mover.at ~= from or not mover:place(to) then
    return "it was stopped"
  end
  move:emit("moved")
end

---Makes one move, unless it is impossible or vetoed.
---@param mover Entity
---@param to Cell
---@param kind MoveKind
---@param details { source: Entity?, action: Action?, leaving: function? }? `leaving` runs once nobody has vetoed it
---@return boolean moved
function movement.move(mover, to, kind, details)
  check_details(details)
  return not attempt(mover, to, kind, details)
end

---Forces an actor along a direction, a cell at a time, until something stops it.
---@param target Entity
---@param direction Cell
---@param distance integer
---@param source Entity?
---@return integer cells how far it went
---@return Entity|Definition|nil obstacle the entity or the terrain that it ran into, if any
---@return string? reason why it stopped short, if it did
function movement.push(target, direction, distance, source)
  local cells, reason, obstacle = 0, nil, nil ---@type integer, string?, Entity|Definition|nil
  while cells < distance and not reason do
    reason, obstacle = attempt(target, (target.at or direction) + direction, "forced", { source = source })
    cells = cells + (reason and 0 or 1)
  end
  if cells > 0 then
    pell.log("{target} is thrown back {cells}.", { target = target, cells = cells })
  end
  return cells, obstacle, reason
end

---Has two actors change places, unless either move is forbidden or vetoed, or one of them does not fit. It is a leap
---for the first, and forced on the second.
---@param mover Entity
---@param other Entity
---@return boolean swapped
function movement.swap(mover, other)
  local here, there = mover.at, other.at
  if not (here and there) or mover == other then
    return false
  end
  local moves = {
    pell.event("move", { mover = mover, from = here, to = there, kind = "leap" }),
    pell.event("move", { mover = other, from = there, to = here, kind = "forced", source = mover }),
  }
  local is_allowed = moves[1]:emit("can_move") and moves[2]:emit("can_move") and moves[1]:emit() and moves[2]:emit()
  if not (is_allowed and mover.at == here and other.at == there) then
    return false
  elseif not pell.grid.relocate({ mover, other }, { there, here }) then
    return false
  end
  pell.log("{mover} changes places with {other}.", { mover = mover, other = other })
  moves[1]:emit("moved")
  moves[2]:emit("moved")
  return true
end

return movement
