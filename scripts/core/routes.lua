-- The ways that an actor can walk: to a cell, to the nearest of several, or to where its weapon can strike.
local equipment = require("core.equipment")
local space = require("core.space")
local teams = require("core.teams")

local routes = {}

-- Another actor on the way counts as four steps, so a brain takes a short way round it and otherwise queues behind.
local THROUGH_ACTORS = { blocked_by = { "wall", "body" }, corners = "wall", passes = "actor", passing_cost = 4 }
local AROUND_ACTORS = { blocked_by = { "wall", "body" }, corners = "wall" }
-- How many turns it queues before it takes any way round, however long.
local PATIENCE = 3

---Whether an actor could walk straight from one cell to another.
---@param from Cell
---@param to Cell
---@return boolean
function routes.is_clear(from, to)
  return pell.grid.sees(from, to, "body") and space.open_for_blow(from, to)
end

---The steps to a cell or to the nearest of several, perhaps through other actors.
---@param from Cell
---@param goals Cell|Cell[]
---@return Cell[]?
function routes.path(from, goals)
  return pell.grid.path(from, goals, THROUGH_ACTORS)
end

---The first step of the way to a cell. Once the actor has queued for too long, that is the way round everyone.
---@param actor Entity
---@param goal Cell
---@return Cell?
function routes.first_step(actor, goal)
  local from, brain = assert(actor.at), actor:find("brain")
  local notes = brain and brain.state or {}
  local is_fed_up = (notes["ai.queued"] or 0) >= PATIENCE
  local path = is_fed_up and pell.grid.path(from, goal, AROUND_ACTORS)
  if path then
    notes["ai.queued"] = path[3] and notes["ai.queued"] or nil
    return path[1]
  end
  path = routes.path(from, goal)
  local is_queueing = path and path[1] ~= goal and teams.actor_at(path[1])
  notes["ai.queued"] = is_queueing and not is_fed_up and (notes["ai.queued"] or 0) + 1 or nil
  return path and path[1]
end

---Whether its weapon cannot strike what is next to it.
---@param actor Entity
---@return boolean
function routes.needs_room(actor)
  local weapon = equipment.weapon(actor)
  return weapon ~= nil and weapon.params.min_reach > 1
end

---For an actor that needs room, the steps to where it can strike a cell. There are none if it stands there already.
---@param actor Entity
---@param target Cell
---@return Cell[]?
function routes.to_striking_distance(actor, target)
  local from, weapon = actor.at, equipment.weapon(actor)
  if not (from and weapon) then
    return nil
  end
  local min, max = weapon.params.min_reach, weapon.params.reach
  -- One that reaches nothing by itself has an ability that shoots.
  local reach, stands = { min = min, max = max < min and min + 1 or max, shot = max < min or weapon:is("ranged") }, {}
  if not space.reach_refusal(from, target, reach) then
    return {}
  end
  for radius = reach.min, math.min(reach.max, reach.min + 1) do
    for _, cell in ipairs(pell.grid.ring(target, radius)) do
      local is_fit = not (pell.grid.blocked(cell, "body") or space.reach_refusal(cell, target, reach))
      stands[#stands + 1] = is_fit and cell or nil
    end
  end
  return pell.grid.path(from, stands, AROUND_ACTORS)
end

return routes
