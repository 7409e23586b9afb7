-- Pieces for writing brains. Each that acts gives a command as a person would, and says whether it was accepted,
-- so a brain is a list of preferences joined by `or`.
local movement = require("core.movement")
local space = require("core.space")
local teams = require("core.teams")

local ai = {}

-- Another actor on the way counts as four steps, so a brain takes a short way round it and otherwise queues behind.
local THROUGH_ACTORS = { blocked_by = { "wall", "body" }, corners = "wall", passes = "actor", passing_cost = 4 }
local AROUND_ACTORS = { blocked_by = { "wall", "body" }, corners = "wall" }
-- How many turns it queues before it takes any way round, however long.
local PATIENCE = 3
-- How many steps nearer another foe must be for it to leave the one that it has chosen.
local LOYALTY = 2

---@param from Cell
---@param to Cell
---@return boolean
local function is_clear(from, to)
  return pell.grid.sees(from, to, "body") and space.open_for_blow(from, to)
end

---@param actor Entity
---@param sight number
---@return Entity? foe
---@return integer? steps nil if there is no way to any
local function nearest_by_way(actor, sight)
  local from = actor.at --[[@as Cell]]
  for _, foe in ipairs(teams.foes_near(actor, 1)) do
    if space.adjacent(from, foe.at) then
      return foe, 1
    end
  end
  local foes, cells = teams.foes_near(actor, sight), {}
  for index, foe in ipairs(foes) do
    cells[index] = foe.at
  end
  if not cells[1] or is_clear(from, cells[1]) then
    return foes[1], cells[1] and from:distance(cells[1])
  end
  local path = pell.grid.path(from, cells, THROUGH_ACTORS)
  return path and teams.foe_at(actor, path[#path]) or foes[1], path and #path
end

---The foe within some cells that is nearest by the way there. If there is no way to any, the nearest in a straight line.
---@param actor Entity
---@param sight number
---@return Entity?
function ai.nearest_foe(actor, sight)
  return (nearest_by_way(actor, sight))
end

---Whether to go on after the foe that was chosen before, when the nearest is so many steps away.
---@param actor Entity
---@param foe Entity
---@param steps integer?
---@return boolean
local function is_worth_keeping(actor, foe, steps)
  local from, to = actor.at --[[@as Cell]], foe.at --[[@as Cell]]
  if steps == 1 then
    return space.adjacent(from, to)
  elseif steps and from:distance(to) > steps + LOYALTY then
    return false
  end
  local path = pell.grid.path(from, to, THROUGH_ACTORS)
  return path ~= nil and (not steps or #path <= steps + LOYALTY)
end

---The foe for a brain to fight: the nearest in its `sight`, and then that one until another is clearly nearer.
---@param brain Entity
---@param actor Entity
---@return Entity?
function ai.choose_foe(brain, actor)
  local state, sight = brain.state, brain.params.sight
  local kept, foe, steps = state.foe, nearest_by_way(actor, sight)
  if kept ~= foe and teams.is_standing(kept) and teams.are_foes(actor, kept) then
    -- It loses a foe that has run off, and not one that it has only walked away from on a detour.
    local is_near = kept.at:distance(actor.at) <= sight or kept.at:distance(state.noticed_from) <= sight
    if is_near and is_worth_keeping(actor, kept, steps) then
      return kept
    end
  end
  if kept ~= foe or (foe and foe.at:distance(state.noticed_from) > sight) then
    state.foe, state.noticed_from = foe, foe and actor.at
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
  if actor.at and foe.at and actor.at:distance(foe.at) == 1 then
    return (actor:try("move", { direction = foe.at - actor.at }))
  end
  return (actor:try("attack", { target = foe }))
end

---The first step of the way to a cell. Once the actor has queued for too long, that is the way round everyone.
---@param actor Entity
---@param goal Cell
---@return Cell?
local function first_step(actor, goal)
  local from, brain = actor.at --[[@as Cell]], actor:find("brain")
  local notes = brain and brain.state or {}
  local is_fed_up = (notes.queued or 0) >= PATIENCE
  local path = is_fed_up and pell.grid.path(from, goal, AROUND_ACTORS)
  if path then
    notes.queued = path[3] and notes.queued or nil
    return path[1]
  end
  path = pell.grid.path(from, goal, THROUGH_ACTORS)
  local is_queueing = path and path[1] ~= goal and teams.actor_at(path[1])
  notes.queued = is_queueing and not is_fed_up and (notes.queued or 0) + 1 or nil
  return path and path[1]
end

---Takes one step along the best way to a cell.
---@param actor Entity
---@param goal Cell?
---@return boolean
function ai.approach(actor, goal)
  local from = actor.at
  if not (from and goal) or from == goal then
    return false
  end
  local step = from + from:toward(goal)
  -- Straight on only if all the way is clear, or it would step back into each dead end that it had just left.
  if not is_clear(from, goal) or movement.refusal(actor, step, "step") then
    step = first_step(actor, goal) or step
  end
  return not teams.actor_at(step) and actor:try("move", { direction = step - from })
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
  for _, turn in ipairs({ 0, 1, -1, 2, -2 }) do
    local direction = threat:toward(from):rotate(turn)
    local gains = (from + direction):distance(threat) > from:distance(threat)
    if gains and not movement.refusal(actor, from + direction, "step") then
      return (actor:try("move", { direction = direction }))
    end
  end
  return false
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
