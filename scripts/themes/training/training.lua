-- Turning time into attributes. Lived and skipped time both go through `gain`, so they cannot disagree.
-- The `training` rule's state:
--   hired       how many of each manager, by id
--   paid_until  the tick up to which gains have been paid
--   skipped     the hours that a designer has skipped, if any
--   drill       the drill whose requirement is being met, if any
local campaign = require("themes.progression.campaign")

local training = {}

-- Below twice this, an attribute climbs a point at a time. Beyond, in longer strides, so a raised ceiling stays cheap.
local STRIDES = 5000
-- Working out a stat is slow, so speed is read about this often for each doubling, and taken as a line in between.
local SURVEYS = 32

---@return Entity
function training.rule()
  return assert(campaign.rule():find("training"))
end

---@param trainer Definition|Entity a drill or a manager
---@return number
function training.tier_rate(trainer)
  local tier = trainer.params.tier
  return tier.rate or pell.definition(tier).params.rate
end

---@param manager Definition
---@return integer
function training.hired(manager)
  return training.rule().state.hired[manager.id] or 0
end

---@param manager Definition
---@return number gold for the next one
function training.price(manager)
  local params = manager.params
  return math.floor(campaign.grown(params.price, params.price_growth, training.hired(manager) + 1) + 0.5)
end

---The points an hour that some managers of one sort give together.
---@param manager Definition
---@param count integer
---@return number
function training.managed_rate(manager, count)
  local falloff = manager.params.falloff
  local worth = falloff < 1 and (1 - falloff ^ count) / (1 - falloff) or count
  return training.tier_rate(manager) * manager.params.share * worth
end

---The points an hour that each attribute is gaining, before training speed.
---@return table<string, number>
function training.rates()
  local rates, drill = {}, training.rule().state.drill
  if drill and drill.exists then
    rates[drill.params.trains] = training.tier_rate(drill)
  end
  for _, manager in ipairs(pell.definitions("manager")) do
    local stat, count = manager.params.trains, training.hired(manager)
    rates[stat] = count > 0 and (rates[stat] or 0) + training.managed_rate(manager, count) or rates[stat]
  end
  return rates
end

---Leaves the attribute at `from`.
---@param hero Entity
---@param stat string
---@param from number
---@param to number
---@return number speed of training at `from`
---@return number slope what each point adds to it on the way to `to`
local function survey(hero, stat, from, to)
  hero:set_stat(stat, to)
  local far = hero:stat("training_speed")
  hero:set_stat(stat, from)
  local near = hero:stat("training_speed")
  return near, to > from and (far - near) / (to - from) or 0
end

---Trains the attribute that speeds training, from one whole point to the next, as speed is constant between them.
---@param hero Entity
---@param stat string
---@param rate number
---@param hours number
---@return number hours at a speed of 100% that would do as much
local function compound(hero, stat, rate, hours)
  local points, speed, ceiling = hero:base(stat), hero:stat("training_speed"), hero:stat("max_attribute")
  local worth, slope, surveyed = 0, 0, points
  while points < ceiling and rate * speed > 0 do
    local goal = math.min(ceiling, math.floor(points) + math.max(1, points // STRIDES))
    local spent = (goal - points) / (rate * speed)
    if spent > hours then
      points = points + rate * speed * hours
      break
    end
    worth, hours = worth + speed * spent, hours - spent
    points, speed = goal, speed + slope * (goal - points)
    if points > surveyed then
      surveyed = math.min(ceiling, points + points // SURVEYS)
      speed, slope = survey(hero, stat, points, surveyed)
    end
  end
  hero:set_stat(stat, points)
  return worth + speed * hours
end

---Gives the hero some hours of training at the present rates.
---@param hours number
function training.gain(hours)
  local hero, rates, compounds = campaign.rule().state.hero, training.rates(), training.rule().params.compounds
  local worth = compound(hero, compounds, rates[compounds] or 0, hours)
  for stat, rate in pairs(rates) do
    if stat ~= compounds then
      hero:set_stat(stat, math.min(hero:stat("max_attribute"), hero:base(stat) + rate * worth))
    end
  end
  -- Endurance raises the maximum, which would otherwise look like a wound.
  if not hero:has("bout") then
    hero:set_stat("hp", hero:stat("max_hp"))
  end
end

---Pays for the time since it was last called. Call it before anything changes a rate.
function training.settle()
  local rule = training.rule()
  local ticks = pell.now() - rule.state.paid_until
  rule.state.paid_until = pell.now()
  if ticks > 0 and next(training.rates()) then
    training.gain(ticks / campaign.HOUR)
  end
  if not rule:timer("pay") then
    rule:after(rule.params.period, "pay")
  end
end

---Says which drill pays from now on, if any.
---@param drill Entity?
function training.set_drill(drill)
  training.settle()
  training.rule().state.drill = drill
end

---The ids of a kind's definitions, as an action's `options`.
---@param kind string
---@return fun(): string[]
function training.options(kind)
  return function()
    local ids = {}
    for index, definition in ipairs(pell.definitions(kind)) do
      ids[index] = definition.id
    end
    return ids
  end
end

return training
