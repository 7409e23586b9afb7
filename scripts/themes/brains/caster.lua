-- Picks the spell and the charge that remove the most health a second, at a rate of spending that it can keep up.
local ai = require("core.ai")
local casts = require("themes.brains.casts")
local channel = require("core.channel")
local heat = require("themes.energy.heat")
local space = require("core.space")
local teams = require("core.teams")

---The energy that it can spend each tick: its regeneration, and what it can spare, spread over the rest of the fight.
---@param self Entity
---@param health number of all its foes
---@return number
local function income(self, health)
  local actor, params = self.owner, self.params
  local ticks = math.min(params.plans_for, 1000 + 1000 * health / math.max(1, params.pace * casts.power(actor)))
  return math.max(
    1e-6,
    actor:stat("energy_regen") / 1000 + math.max(0, actor:stat("energy") - heat.reserve(actor)) / ticks
  )
end

---@param self Entity
---@param foe Entity
---@return Cast?
local function best_cast(self, foe)
  local actor, health = self.owner, 0
  for _, other in ipairs(teams.foes_near(actor, self.params.sight)) do
    health = health + other:stat("hp")
  end
  local best, best_rate, spending = nil, 0, income(self, health)
  for _, cast in ipairs(casts.of(actor, foe, not self:timer("shaken"))) do
    -- Nothing need be kept back from the blow that ends the fight.
    if cast.removed >= health and cast.is_affordable then
      cast.wait, cast.energy = 0, 0
    end
    local rate = cast.removed / math.max(1, cast.wait + cast.ticks, cast.energy / spending)
    if rate > best_rate then
      best, best_rate = cast, rate
    end
  end
  return best
end

---Whether a foe that stands off, and would outlast this cast, is beyond the reach of the stronger spells.
---@param self Entity
---@param foe Entity
---@param cast Cast
---@return boolean
local function is_worth_closing(self, foe, cast)
  local moved_at = foe.state.moved_at
  return space.distance(self.owner, foe) > self.params.closes_to
    and cast.removed < foe:stat("hp")
    and (not moved_at or pell.now() - moved_at > foe:stat("step_time"))
end

---Steps out of the cells that a foe is channelling at, such as the line of its Beam.
---@param actor Entity
---@param foe Entity
---@return boolean
local function dodge(actor, foe)
  local status, is_marked = foe:find("core.channelling"), {}
  for _, cell in ipairs(status and status.state.cells or {}) do
    is_marked[cell] = true
  end
  for _, turn in ipairs(is_marked[actor.at] and { 1, -1, 2, -2 } or {}) do
    local direction = actor.at:toward(foe.at --[[@as Cell]]):rotate(turn)
    if not is_marked[actor.at + direction] and ai.step(actor, actor.at + direction) then
      return true
    end
  end
  return false
end

---Goes on with a charge, and lets it go when it is due or its target is about to get away.
---@param self Entity
---@param charge Entity
---@return boolean
local function hold(self, charge)
  local actor, spell, target = self.owner, charge.state.spell, charge.state.target
  local left = (self.state.charge or 0) - select(2, channel.current(actor))
  local distance = target and target.exists and space.distance(actor, target) or 0
  local is_escaping = distance > (self.state.distance or distance) and distance >= spell.params.range
  self.state.distance = distance
  if left < 1 or is_escaping then
    self.state.charge = nil
    return (actor:try(spell.definition.id, { phase = "release" }))
  elseif left < actor:stat("step_time") then
    actor:delay(left)
    return true
  end
  return ai.wait(actor)
end

return {
  ---@param self Entity
  ---@param actor Entity
  think = function(self, actor)
    local foe, charge = ai.nearest_foe(actor, self.params.sight), actor:find("charged_casting")
    if charge and charge.state.spell then
      return hold(self, charge)
    elseif self.state.charge then
      self.state.charge = nil
      self:countdown(self.params.shaken_for, "shaken")
    end
    if not foe then
      return ai.wait(actor)
    elseif dodge(actor, foe) or ai.use_tactics(actor, foe) then
      return true
    end
    local cast = best_cast(self, foe)
    if cast and is_worth_closing(self, foe, cast) and ai.approach(actor, foe.at) then
      return true
    elseif cast and cast.wait < 1 then
      self.state.charge, self.state.distance = cast.charge > 0 and cast.charge or nil, nil
      return actor:try(cast.spell.definition.id, { target = cast.target, phase = self.state.charge and "begin" })
    end
    local is_safe = space.distance(actor, foe) >= self.params.safe_distance
    local is_rested = actor:stat("energy") >= actor:stat("max_energy") / 2
    return not cast and is_rested and ai.approach(actor, foe.at)
      or not is_safe and ai.retreat(actor, foe.at)
      or ai.wait(actor)
  end,
}
