-- One blow at one target: declare, hit, defend, crit, base damage, scale, damage, and what follows.
local damage = require("core.damage")
local dice = require("core.dice")
local equipment = require("core.equipment")
local marks = require("core.marks")
local rounds = require("core.rounds")
local space = require("core.space")
local teams = require("core.teams")

local strikes = {}

---A strike that is yet to be made. It is plain data.
---@class Blow
---@field target Entity?
---@field by Entity? the ability that asked for it, which knows it again by `strike.by == self`
---@field role "primary"|"secondary"|"reaction"|nil at the chosen target, at a further one, or out of turn
---@field weapon Entity? instead of the action's
---@field dice Dice? instead of a weapon's
---@field reach integer? instead of the weapon's
---@field min_reach integer? instead of the weapon's
---@field area boolean? it needs no reach or line, as whoever asked has chosen its cells
---@field tags string[]? for `strike:is`
---@field after integer? in an action with a path, the step that it follows; 0 is before the first
---@field first boolean? it goes before the strikes already planned

---@class Strike: Event
---@field attacker Entity
---@field target Entity
---@field weapon Entity? what it is made with, if anything
---@field action Action? nil for a reaction
---@field by Entity? the ability that asked for it
---@field role "primary"|"secondary"|"reaction" at the chosen target, at a further one, or out of turn
---@field from Cell where the attacker stood; of a large one, the nearest cell
---@field at Cell where the target stood, likewise
---@field direction Cell from the one to the other
---@field written Dice its dice as they were written. Its numbers `dice` and `sides` start as their first group
---@field landed boolean it was on target and not blocked
---@field margin number? by how much it hit, where the hit policy can tell
---@field critical boolean? the crit policy made it a critical hit
---@field fatal boolean it killed its target
---@field blocked string? why it was blocked
---@field hurt Damage? once it has been dealt
local Strike = pell.event_type("strike")

local check_blow =
  pell.option_checker("field of a blow", "target by role weapon dice reach min_reach area tags after first")
local multiply = Strike.multiply

---A factor below zero counts as zero, or two of them would cancel out.
---@param name string
---@param factor number
function Strike:multiply(name, factor)
  return multiply(self, name, name == "damage" and type(factor) == "number" and factor < 0 and 0 or factor)
end

---Returns a blow, or raises an error if it has a misspelt field.
---@param blow Blow?
---@return Blow blow an empty one for nil
function strikes.checked(blow)
  -- With room for what a plan fills in, as growing a table is slow.
  return blow and check_blow(blow) or { target = nil, weapon = nil, by = nil }
end

---@param tags string[]?
---@param wanted string
---@return boolean
local function lists(tags, wanted)
  for index = 1, tags and #tags or 0 do
    if tags and tags[index] == wanted then
      return true
    end
  end
  return false
end

---Whether it, its weapon or its action has a tag. What is not "ranged" is "melee".
---@param tag string
---@return boolean
function Strike:is(tag)
  if tag == "melee" then
    return not self:is("ranged")
  end
  return lists(self.tags, tag)
    or (self.weapon and self.weapon:is(tag))
    or (self.action and self.action:is(tag))
    or false
end

---The nearest cells decide the distance, and a clear line between any two will do.
---@param attacker Entity?
---@param from Cell
---@param target Entity
---@param reach Reach
---@return string?
local function refusal_between_bodies(attacker, from, target, reach)
  local near, far = from, target:nearest(from)
  if attacker then
    near, far = space.nearest_cells(attacker, target, from) --[[@as Cell]]
  end
  local refusal = space.reach_refusal(near, far --[[@as Cell]], reach)
  local may_pass = refusal and near:distance(far --[[@as Cell]]) >= reach.min
  for _, own in ipairs(may_pass and (attacker and attacker:cells(from) or { from }) or {}) do
    for _, other in ipairs(target:cells()) do
      if not space.reach_refusal(own, other, reach) then
        return nil
      end
    end
  end
  return refusal
end

---Why a blow cannot be struck from a cell, if it cannot.
---@param from Cell?
---@param blow Blow
---@param action Action?
---@param attacker Entity? the action's actor by default. It matters only if it is large
---@return string?
function strikes.refusal(from, blow, action, attacker)
  local target = blow.target --[[@as Entity]]
  local to, weapon = target and target.at, blow.weapon
  if not (from and to and target.names.actor) then
    return "there is nobody to attack"
  elseif not (weapon or blow.dice) then
    return "it has nothing to attack with"
  end
  local max = blow.reach or weapon and weapon.params.reach or 1
  local min = blow.min_reach or weapon and weapon.params.min_reach or 1
  -- Nothing comes between two who touch, whatever the blow is.
  if blow.area or (min <= 1 and max >= 1 and space.adjacent(from, to)) then
    return nil
  end
  local shot = lists(blow.tags, "ranged") or (weapon and weapon:is("ranged")) or (action and action:is("ranged"))
  local reach = { max = max, min = min, shot = shot }
  attacker = attacker or action and action.actor
  if target.large or attacker and attacker.large then
    return refusal_between_bodies(attacker, from, target, reach)
  end
  return space.reach_refusal(from, to, reach)
end

---@param attacker Entity
---@param blow Blow
---@param action Action?
---@return boolean
local function is_possible(attacker, blow, action)
  return (not blow.weapon or equipment.wields(attacker, blow.weapon))
    and not strikes.refusal(attacker.at, blow, action, attacker)
end

---Lets handlers turn a blow on somebody else, who need not be in reach.
---@param attacker Entity
---@param blow Blow
---@param action Action?
---@return Blow
local function aimed(attacker, blow, action)
  local target = blow.target --[[@as Entity]]
  local fields = { attacker = attacker, target = target, at = target.at, by = blow.by, action = action }
  fields.role = blow.role or "primary"
  local chosen = pell.emit("core.aiming", fields).target
  if chosen == target then
    return blow
  end
  local turned = {}
  for field, value in pairs(blow) do
    turned[field] = value
  end
  turned.target, turned.area = chosen, true
  return turned
end

---@param strike Strike
local function miss(strike)
  strike.landed, strike.blocked = false, strike.cancelled
  pell.log(strike.blocked and "{target} stops {attacker}: {blocked}." or "{attacker} misses {target}.", strike, "grey")
  pell.float(strike.at, strike.blocked and "blocked" or "miss", "grey")
  strike:emit("miss")
end

---@param strike Strike
local function land(strike)
  pell.world:find("crit_policy"):invoke("apply", strike)
  pell.world:find("damage_policy"):invoke("apply", strike)
  strike:emit("scale")
  strike.hurt = damage.of_strike(strike)
  strike:emit("hit")
  strike.fatal = strike.target.names.dead or false
  if strike.fatal then
    strike:emit("kill")
  end
end

---@param attacker Entity
---@param blow Blow
---@param action Action?
---@return Strike?
local function make(attacker, blow, action)
  local from, target, weapon = attacker.at, blow.target, blow.weapon
  if not (from and target and is_possible(attacker, blow, action)) then
    return nil
  elseif action and action.marks and not marks.allow(action.marks, target) then
    return nil
  elseif pell.is_heard("core.aiming") then
    blow = aimed(attacker, blow, action)
    if not is_possible(attacker, blow, action) then
      return nil
    end
    from, target = assert(attacker.at), assert(blow.target)
  end
  local at = target.at --[[@as Cell]]
  if attacker.large or target.large then
    local near, far = space.nearest_cells(attacker, target)
    from, at = assert(near), assert(far)
  end
  local base = blow.dice or weapon and weapon.params.damage
  ---@type Strike
  local strike = Strike.new({
    attacker = attacker,
    target = target,
    weapon = weapon,
    action = action,
    by = blow.by,
    role = blow.role or "primary",
    tags = blow.tags,
    from = from,
    at = at,
    direction = from:toward(at),
    landed = false,
    fatal = false,
    written = base,
  })
  strike:set("dice", base.count)
  strike:set("sides", base.sides)
  strike:add("damage", base.flat)
  strike:set("strength", attacker.names.actor and attacker:stat("strength") or 0)
  -- Whoever struck first may have killed, moved or disarmed either side.
  if not (strike:emit() and is_possible(attacker, blow, action)) then
    return nil
  end
  pell.animate(from:distance(at) > 1 and strike:is("ranged") and "shot" or "jab", attacker, at)
  pell.flash(at, strike.role == "reaction" and "violet" or "red")
  strike.landed = pell.world:find("hit_policy"):invoke("apply", strike) and strike:emit("defend")
  pell.observe("{attacker} hits {target}", strike, strike.landed)
  if strike.role == "reaction" then
    pell.observe("{attacker} reacts with {by}", strike, true)
  end
  if not (attacker.exists and target.exists) then
    return nil
  elseif strike.landed then
    land(strike)
  else
    miss(strike)
  end
  strike:emit("strike_over")
  return strike
end

---Strikes now, if both sides are still standing and in reach, and the weapon is still in hand. After a wind-up, the
---target must also be where that has marked.
---@param attacker Entity
---@param blow Blow
---@param action Action?
---@return Strike?
function strikes.make(attacker, blow, action)
  return make(attacker, check_blow(blow), action)
end

---Makes the strikes that an action has planned to follow one of its steps. With no step, it makes all the rest, and
---those that they queue.
---@param action Action
---@param step integer?
function strikes.make_planned(action, step)
  local index = 1
  while action.blows[index] do
    if not step or action.blows[index].after == step then
      local made = make(action.actor, table.remove(action.blows, index), action)
      action.strikes[#action.strikes + 1] = made
    else
      index = index + 1
    end
  end
end

---@param event Event
---@return boolean
local function is_reaction(event)
  -- On an action, `strike` is a method.
  local strike = type(event.strike) == "table" and event.strike or event
  return strike.role == "reaction"
end

---Whether an actor can answer what is done near it, with a blow, a block or a step. It must be standing and alert,
---and in rounds it must have a reaction left.
---@param actor Entity
---@return boolean
function strikes.can_react(actor)
  return teams.is_standing(actor) and actor:has("core.alert") and rounds.left(actor, "reactions") > 0
end

---Whether what is happening now was caused by a reaction.
---@return boolean
function strikes.in_reaction()
  local cause = pell.cause()
  while cause and not is_reaction(cause) do
    cause = cause.cause
  end
  return cause ~= nil
end

---Has an ability's owner strike a foe at once, out of turn. It costs no time, and provokes no further reaction.
---@param ability Entity
---@param target Entity
---@param blow Blow?
---@param question string? to put to the owner first, if the strike is possible
---@return Strike?
function strikes.react(ability, target, blow, question)
  local attacker = ability.owner
  blow = strikes.checked(blow)
  local are_ready = strikes.can_react(attacker) and teams.is_standing(target) and teams.are_foes(attacker, target)
  if not are_ready or strikes.in_reaction() then
    return nil
  end
  blow.target, blow.role, blow.by = target, "reaction", ability
  blow.weapon = blow.weapon or not blow.dice and equipment.weapon(attacker) or nil
  if not is_possible(attacker, blow) or question and attacker:ask(question) ~= "yes" then
    return nil
  end
  rounds.spend(attacker, "reactions", 1)
  return make(attacker, blow)
end

---Rolls a strike's dice, as they stand now.
---@param strike Strike
---@return integer
function strikes.roll(strike)
  return dice.roll("damage", strike, strike.written, strike.attacker)
end

return strikes
