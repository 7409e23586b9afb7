-- Pieces for writing brains. Each that acts gives a command as a person would, and says whether it was accepted,
-- so a brain is a list of preferences joined by `or`.
local equipment = require("core.equipment")
local links = require("core.links")
local movement = require("core.movement")
local rounds = require("core.rounds")
local routes = require("core.routes")
local space = require("core.space")
local strikes = require("core.strikes")
local teams = require("core.teams")

local ai = {}

-- How many steps nearer another foe must be for it to leave the one that it has chosen.
local LOYALTY = 2

---@param actor Entity
---@return Entity?
local function adjacent_foe(actor)
  local foes = teams.foes_near(actor, 1)
  for index = 1, #foes do
    if space.touch(actor, foes[index]) then
      return foes[index]
    end
  end
end

---A step, or a bump.
---@param actor Entity
---@param direction Cell
---@return boolean
local function move(actor, direction)
  -- With its actor, it is taken as checked for misspelt names.
  return (actor:try("move", { direction = direction, actor = actor, phase = "run" }))
end

---The foe within some cells that is nearest by the way there. If there is no way to any, the nearest in a straight line.
---@param actor Entity
---@param sight number
---@return Entity?
function ai.nearest_foe(actor, sight)
  return actor.at and (adjacent_foe(actor) or routes.nearest(actor, teams.foes_near(actor, sight)))
end

---Whether to go on after the foe that was chosen before, when the nearest is so many steps away.
---@param actor Entity
---@param foe Entity
---@param steps integer?
---@return boolean
local function is_worth_keeping(actor, foe, steps)
  if steps and space.distance(actor, foe) > steps + LOYALTY and not pell.grid.has_links() then
    return false
  end
  local _, own_steps = routes.nearest(actor, { foe })
  return own_steps ~= nil and (not steps or own_steps <= steps + LOYALTY)
end

---For an actor that needs room: the foe that it has chosen, or else the nearest that it can find room to strike.
---@param actor Entity
---@param kept Entity?
---@param foes Entity[] nearest first
---@return Entity?
local function foe_with_room(actor, kept, foes)
  if kept and teams.is_standing(kept) and teams.are_foes(actor, kept) then
    table.insert(foes, 1, kept)
  end
  for _, foe in ipairs(foes) do
    if actor:can("attack", { target = foe }) then
      return foe
    end
  end
  for _, foe in ipairs(foes) do
    if routes.to_striking_distance(actor, foe) then
      return foe
    end
  end
end

---The foe for a brain to fight: the nearest in its `sight`, and then that one until another is adjacent or clearly
---nearer.
---@param brain Entity
---@param actor Entity
---@return Entity?
function ai.choose_foe(brain, actor)
  local adjacent = adjacent_foe(actor)
  if not actor.at or (adjacent and not routes.needs_room(actor)) then
    return adjacent
  end
  -- Its key has a dot so that it cannot clash with the brain's own.
  local state, sight = brain.state, brain.params.sight
  local chase = state["ai.chase"] or {}
  local kept, foes = chase.foe, teams.foes_near(actor, sight)
  local foe, steps = foes[1], nil ---@type Entity?, integer?
  if foes[2] or foe ~= kept then
    foe, steps = routes.nearest(actor, foes)
  end
  local with_room = foe and routes.needs_room(actor) and foe_with_room(actor, kept, foes)
  if with_room then
    foe = with_room
  elseif kept ~= foe and teams.is_standing(kept) and teams.are_foes(actor, kept) then
    -- It loses a foe that has run off, and not one that it has only walked away from on a detour.
    local is_near = kept.at:distance(actor.at) <= sight or kept.at:distance(chase.noticed_from) <= sight
    if is_near and is_worth_keeping(actor, kept, steps) then
      return kept
    end
  end
  if kept ~= foe or (foe and foe.at:distance(chase.noticed_from) > sight) then
    state["ai.chase"] = foe and { foe = foe, noticed_from = actor.at }
  end
  return foe
end

---Offers the turn to the actor's own attachments, which know when a special or a spell is worth using.
---@param actor Entity
---@param foe Entity
---@return boolean
function ai.use_tactics(actor, foe)
  pell.emit("tactic", { actor = actor, foe = foe })
  return not (actor.at and actor.ready and foe.at)
end

---Attacks with a bump if the foe is adjacent, and otherwise from where the actor stands.
---@param actor Entity
---@param foe Entity
---@return boolean
function ai.attack(actor, foe)
  local from, to = space.nearest_cells(actor, foe)
  -- A large actor's bump might meet another foe first.
  if from and to and from:distance(to) == 1 and not actor.large then
    return move(actor, from:toward(to))
  end
  return (actor:try("attack", { target = foe, actor = actor, phase = "run" }))
end

---Takes one step of a path, through a link if need be. It attacks nobody who is in the way.
---@param actor Entity
---@param to Cell
---@return boolean
function ai.step(actor, to)
  local from = assert(actor.at)
  local may_be_closed = actor.large or not space.linked(from, to)
  if from:distance(to) > 1 or may_be_closed and links.allow(actor, from, to) then
    return (actor:try("core.use_link", { cell = to }))
  end
  return not routes.in_the_way(actor, to) and move(actor, to - from)
end

---Takes one step along the best way to a cell.
---@param actor Entity
---@param goal Cell?
---@return boolean
function ai.approach(actor, goal)
  local from = actor.at
  if not (from and goal) or actor:nearest(goal) == goal then
    return false
  end
  local step = from + from:toward(goal)
  -- Straight on only if all the way is clear, or it would step back into each dead end that it had just left.
  local is_plain = not actor.large and routes.is_clear(from, goal) and not pell.grid.has_links()
  if not is_plain or movement.refusal(actor, step, "step") then
    step = routes.first_step(actor, goal) or step
  end
  return ai.step(actor, step)
end

---Takes the step that gains the most distance from a cell, if any gains some.
---@param actor Entity
---@param threat Cell?
---@return boolean
function ai.retreat(actor, threat)
  local from = actor.at
  if not (from and threat) then
    return false
  end
  local near = actor:nearest(threat) --[[@as Cell]]
  for _, turn in ipairs({ 0, 1, -1, 2, -2 }) do
    local direction = threat:toward(near):rotate(turn)
    local gains = actor:nearest(threat, from + direction):distance(threat) > near:distance(threat)
    if gains and not movement.refusal(actor, from + direction, "step") then
      return move(actor, direction)
    end
  end
  return false
end

---In rounds, an actor that has made its attack has no reason to walk on.
---@param actor Entity
---@param foe Entity
---@return boolean
local function is_waiting_for_points(actor, foe)
  return rounds.left(actor, "action_points") < 1
    and not strikes.refusal(actor.at, { target = foe, weapon = equipment.weapon(actor) }, nil, actor)
end

---Takes one step toward where its weapon can strike a foe. For a weapon with a least reach, that may be a step back.
---@param actor Entity
---@param foe Entity
---@return boolean
function ai.engage(actor, foe)
  local from, to = space.nearest_cells(actor, foe)
  if is_waiting_for_points(actor, foe) then
    return false
  elseif not (from and to and routes.needs_room(actor)) then
    return ai.approach(actor, to)
  end
  local path = routes.to_striking_distance(actor, foe)
  if path then
    return path[1] ~= nil and ai.step(actor, path[1])
  end
  return from:distance(to) == 1 and ai.retreat(actor, to) or ai.approach(actor, to)
end

---Gives the command `wait`, and says whether it was accepted.
---@param actor Entity
---@return boolean
function ai.wait(actor)
  return (actor:try("wait"))
end

---The script of a brain that fights the foe that `choose_foe` gives. It waits if there is none, or if `fight` finds
---nothing to do.
---@param fight fun(self: Entity, actor: Entity, foe: Entity): any true once it has given a command
---@return table
function ai.brain(fight)
  return {
    ---@param self Entity
    ---@param actor Entity
    think = function(self, actor)
      local foe = ai.choose_foe(self, actor)
      return foe and fight(self, actor, foe) or ai.wait(actor)
    end,
  }
end

return ai
