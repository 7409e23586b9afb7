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

---@param options SearchOptions
---@param actor Entity
---@return SearchOptions
local function for_mover(options, actor)
  if not actor.large then
    return options
  end
  local own = { mover = actor }
  for name, value in pairs(options) do
    own[name] = value
  end
  return own
end

---Where a large actor's top left may be for it to touch a cell that somebody is on, or to cover one that is free.
---@param actor Entity
---@param goal Cell
---@param stands Cell[] to add them to
---@return Cell[] stands
local function add_stands(actor, goal, stands)
  local occupant = teams.actor_at(goal)
  for y = goal.y - actor.footprint.y, goal.y + 1 do
    for x = goal.x - actor.footprint.x, goal.x + 1 do
      local near = actor:nearest(goal, pell.cell(x, y))
      local is_stand = occupant and occupant ~= actor and space.adjacent(near, goal) or near == goal
      stands[#stands + 1] = is_stand and pell.cell(x, y) or nil
    end
  end
  return stands
end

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

---Of some foes, the one that is nearest by the way there. If there is no way to any, that is the first.
---@param actor Entity
---@param foes Entity[] nearest first
---@return Entity? foe
---@return integer? steps nil if there is no way to any
function routes.nearest(actor, foes)
  local from, goals = assert(actor.at), {}
  for index, foe in ipairs(foes) do
    local cell = foe.large and foe:nearest(from) or foe.at --[[@as Cell]]
    if actor.large then
      add_stands(actor, cell, goals)
    elseif index == 1 and routes.is_clear(from, cell) and not pell.grid.has_links() then
      return foe, from:distance(cell)
    else
      goals[index] = cell
    end
  end
  local path = goals[1] and pell.grid.path(from, goals, for_mover(THROUGH_ACTORS, actor))
  if not (path and actor.large) then
    return path and teams.foe_at(actor, path[#path]) or foes[1], path and #path
  end
  for _, foe in ipairs(foes) do
    if space.touch(actor, foe, path[#path]) then
      return foe, #path + 1
    end
  end
  return foes[1], #path + 1
end

---Somebody else who stands on a cell that an actor would cover from there.
---@param actor Entity
---@param at Cell
---@return Entity?
function routes.in_the_way(actor, at)
  if not actor.large then
    return teams.actor_at(at)
  end
  local others = teams.actors_in(actor:cells(at))
  return others[others[1] == actor and 2 or 1]
end

---The first step of the way to a cell. Once the actor has queued for too long, that is the way round everyone.
---@param actor Entity
---@param goal Cell
---@return Cell?
function routes.first_step(actor, goal)
  local from, brain = assert(actor.at), actor:find("brain")
  local notes = brain and brain.state or {}
  local is_fed_up = (notes["ai.queued"] or 0) >= PATIENCE
  local goals = actor.large and add_stands(actor, goal, {}) or goal
  local path = is_fed_up and pell.grid.path(from, goals, for_mover(AROUND_ACTORS, actor))
  if path then
    notes["ai.queued"] = path[3] and notes["ai.queued"] or nil
    return path[1]
  end
  path = pell.grid.path(from, goals, for_mover(THROUGH_ACTORS, actor))
  local is_queueing = path and path[1] and path[1] ~= goal and routes.in_the_way(actor, path[1])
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

---For an actor that needs room, the steps to where it can strike a foe. There are none if it stands there already.
---@param actor Entity
---@param foe Entity
---@return Cell[]?
function routes.to_striking_distance(actor, foe)
  local from, weapon = actor.at, equipment.weapon(actor)
  if not (from and foe.at and weapon) then
    return nil
  end
  local min, max = weapon.params.min_reach, weapon.params.reach
  -- One that reaches nothing by itself has an ability that shoots.
  local reach, stands = { min = min, max = max < min and min + 1 or max, shot = max < min or weapon:is("ranged") }, {}
  local function reaches_from(at)
    local near, far = space.nearest_cells(actor, foe, at)
    return near and far and not space.reach_refusal(near, far, reach)
  end
  if reaches_from(from) then
    return {}
  end
  local bulk = math.max(actor.footprint.x, actor.footprint.y, foe.footprint.x, foe.footprint.y) - 1
  for radius = reach.min, math.min(reach.max, reach.min + 1) + bulk do
    for _, cell in ipairs(pell.grid.ring(foe.at, radius)) do
      stands[#stands + 1] = (actor.large or not pell.grid.blocked(cell, "body")) and reaches_from(cell) and cell or nil
    end
  end
  return pell.grid.path(from, stands, for_mover(AROUND_ACTORS, actor))
end

return routes
