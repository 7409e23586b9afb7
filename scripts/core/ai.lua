-- Pieces for writing brains. Each that acts gives a command as a person would, and says whether it was accepted,
-- so a brain is a list of preferences joined by `or`.
local movement = require("core.movement")
local space = require("core.space")
local teams = require("core.teams")

local ai = {}

-- What it is worth, in steps, to go round another actor rather than queue behind it.
local DETOUR = 4

---The nearest foe. One that is only next to the actor across a corner comes after one that it can touch.
---@param actor Entity
---@param sight number
---@return Entity?
function ai.nearest_foe(actor, sight)
  for _, foe in ipairs(teams.foes_near(actor, 1)) do
    if space.adjacent(actor.at, foe.at) then
      return foe
    end
  end
  return teams.foes_near(actor, sight)[1]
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

---@param cell Cell
---@return number?
local function cost_through(cell)
  if pell.grid.blocked(cell, "body") then
    return teams.actor_at(cell) and DETOUR
  end
  return 1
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
  local is_clear = pell.grid.sees(from, goal, "body") and space.open_for_blow(from, goal)
  if not is_clear or movement.refusal(actor, step, "step") then
    local limit = 4 * from:distance(goal) + 40
    local path =
      pell.grid.path(from, goal, { blocked_by = "wall", corners = "wall", cost = cost_through, limit = limit })
    step = path and path[1] or step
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

---The script of a brain that fights the nearest foe in its `sight`. It waits if there is none, or if `fight` finds
---nothing to do.
---@param fight fun(self: Entity, actor: Entity, foe: Entity): any true once it has given a command
---@return table
function ai.brain(fight)
  return {
    ---@param self Entity
    ---@param actor Entity
    think = function(self, actor)
      local foe = ai.nearest_foe(actor, self.params.sight)
      return foe and fight(self, actor, foe) or ai.wait(actor)
    end,
  }
end

return ai
