-- How good a position is for an actor. `tactician` and `expert` compare the futures that they imagine by it.
-- A ruleset's `position_worth` names a rule whose `worth(self, actor, sides)` is used instead.
local space = require("core.space")
local teams = require("core.teams")

local worth = {}

-- What being alive is worth, as a share of full health. It makes a kill better than the same damage spread out.
local LIFE = 0.4
-- The most actors that are counted, nearest first.
local MOST_COUNTED = 40

---Some actors, as they were when a brain began to think.
---@class Side
---@field actors Entity[] nearest first
---@field health number[] that of each
---@field full number[] the maximum health of each
---@field total number the sum of those maximums

---Whoever arrives later is left out, or the next wave would make it look bad to finish this one.
---@class Sides
---@field allies Side the thinking actor comes first
---@field foes Side
---@field distance number the steps to the nearest foe; infinite if there is none

---The actors that matter to one: those within some cells of it.
---@param actor Entity
---@param sight number
---@return Sides
function worth.sides(actor, sight)
  local allies, foes =
    { actors = {}, health = {}, full = {}, total = 0 }, { actors = {}, health = {}, full = {}, total = 0 }
  for _, other in ipairs(teams.is_standing(actor) and pell.grid.within(actor.at, sight) or {}) do
    if other:is("actor") then
      local side, full = teams.are_foes(actor, other) and foes or allies, other:stat("max_hp")
      local place = #side.actors + 1
      if place <= MOST_COUNTED / 2 then
        side.actors[place], side.health[place], side.full[place] = other, other:stat("hp"), full
        side.total = side.total + full
      end
    end
  end
  return {
    allies = allies,
    foes = foes,
    distance = foes.actors[1] and space.distance(actor, foes.actors[1]) or math.huge,
  }
end

---1 for a side at full health, and 0 for one that is dead.
---@param side Side
---@param team string
---@param is_own boolean whether to count that team's actors, or the others
---@return number
local function strength(side, team, is_own)
  local sum, actors = 0, side.actors
  for index = 1, #actors do
    local actor = actors[index]
    if actor.at and (teams.of(actor) == team) == is_own then
      sum = sum + actor:stat("hp") + LIFE * side.full[index]
    end
  end
  return side.total > 0 and sum / (side.total * (1 + LIFE)) or 0
end

---The strength of the actor's side less that of its foes, and 1 more for a fight that is won or 1 less for one that is
---lost. An actor that has changed sides counts for neither.
---@param actor Entity
---@param sides Sides
---@return number
function worth.by_health(actor, sides)
  if not (actor.exists and actor:is("actor")) then
    return actor.exists and (pell.outcome() and 1 or 0) or -2
  end
  local team, outcome = teams.of(actor), pell.outcome()
  local own, theirs = strength(sides.allies, team, true), strength(sides.foes, team, false)
  return own - theirs + (outcome == team and 1 or outcome and not actor.at and -1 or 0)
end

---Whether all that has changed in anyone's health is that some allies, none of them below half, are back at full. Such
---a heal is likely to be worth more later.
---@param sides Sides
---@return boolean
function worth.is_only_topped_up(sides)
  local is_any = false
  for _, side in ipairs({ sides.allies, sides.foes }) do
    for index, actor in ipairs(side.actors) do
      local before, now, full = side.health[index], actor.at and actor:stat("hp") or 0, side.full[index]
      if now ~= before and not (side == sides.allies and now >= full and before >= full / 2) then
        return false
      end
      is_any = is_any or now ~= before
    end
  end
  return is_any
end

---By the ruleset's `position_worth` if it has one, and otherwise by health.
---@param actor Entity
---@param sides Sides
---@return number
function worth.of(actor, sides)
  local reference = pell.world.params.position_worth
  local rule = reference and pell.world:find(pell.definition(reference).key)
  if not rule then
    return worth.by_health(actor, sides)
  end
  local value = rule:call("worth", actor, sides)
  if type(value) ~= "number" or value ~= value then
    local message = "the `position_worth` rule `%s` gave no number; return one from its `worth(self, actor, sides)`"
    error(message:format(rule.definition.id), 0)
  end
  return value
end

return worth
