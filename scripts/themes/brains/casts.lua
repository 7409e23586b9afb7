-- What each of an actor's spells would do to a foe, at each length of charge.
local estimate = require("themes.brains.estimate")
local heat = require("themes.energy.heat")

local casts = {}

-- The shares of a full charge that are weighed.
local CHARGES = { 0, 1 / 3, 2 / 3, 1 }

---@class Cast
---@field spell Entity
---@field target Entity?
---@field charge number the ticks to hold it for
---@field ticks number how long it takes in all
---@field energy number what it costs, with the regeneration that overheating would lose
---@field removed number the health that it takes off
---@field wait number the ticks until it can be begun without overheating
---@field is_affordable boolean whether it can be begun now, even so

---What multiplies the damage of all an actor's spells.
---@param actor Entity
---@return number
function casts.power(actor)
  return (1 + actor:stat("strength_damage")) * (1 + actor:stat("damage_bonus")) * (1 + actor:stat("versatility"))
end

---@param actor Entity
---@param blows { target: Entity? }[]
---@param damage number
---@return number
local function health_removed(actor, blows, damage)
  local removed = 0
  for _, blow in ipairs(blows) do
    local foe = blow.target
    removed = removed
      + (foe and math.min(foe:stat("hp"), estimate.past_armor(damage, foe, actor:stat("penetration"))) or 0)
  end
  return removed
end

---The plan that a spell's own check makes, and its cost. One that lacks only the energy is planned as if it were free.
---@param spell Entity
---@param target Entity?
---@return Action?
---@return number cost
local function plan_of(spell, target)
  local actor, cost = spell.owner, spell.params.cost or 0
  for _, command in ipairs({
    { target = target },
    cost > actor:stat("energy") and { target = target, for_free = true } or nil,
  }) do
    if actor:can(spell.definition.id, command) then
      return command.plan, command.for_free and cost or command.plan:get("cost")
    end
  end
  return nil, cost
end

---Adds the ways to cast one spell.
---@param found Cast[]
---@param spell Entity
---@param foe Entity
---@param may_charge boolean
local function add_casts(found, spell, foe, may_charge)
  local actor, params = spell.owner, spell.params
  local target = params.range and foe
  local action, cost = plan_of(spell, target)
  local energy, full, regen = actor:stat("energy"), actor:stat("max_energy"), actor:stat("energy_regen") / 1000
  if not action or cost > full then
    return
  end
  local holder, can_hold = actor:find("charged_casting"), spell:has_function("release")
  local ticks = math.max(action:get("recovery"), (rawget(params, "duration") or 0) / actor:stat("cast_speed"))
  local damage, drains = estimate.mean(params.damage, actor) * casts.power(actor), spell:is("surge") and cost > 0
  local reserve = (drains or cost == 0) and 0 or math.min(full - cost, heat.reserve(actor))
  for index = 1, may_charge and holder and can_hold and #CHARGES or 1 do
    local charge = CHARGES[index] * actor:stat("charge_time")
    local multiplier = holder and 1 + (holder.params.multiplier - 1) * CHARGES[index] or 1
    local lacking = math.max(0, cost - energy, cost + reserve - energy - regen * charge)
    found[#found + 1] = {
      spell = spell,
      target = target,
      charge = charge,
      ticks = charge + ticks,
      wait = lacking > 0 and lacking / regen or 0,
      is_affordable = cost <= energy,
      energy = drains and math.min(full, math.max(cost, energy) + regen * charge) + regen * heat.stall(actor) or cost,
      -- A channelled spell plans no blows.
      removed = health_removed(actor, action.blows[1] and action.blows or { { target = target } }, damage * multiplier),
    }
  end
end

---Every cast that an actor could make from where it stands.
---@param actor Entity
---@param foe Entity
---@param may_charge boolean
---@return Cast[]
function casts.of(actor, foe, may_charge)
  local theme, found = actor:find("theme"), {}
  for _, spell in ipairs(theme and theme:all("spell") or {}) do
    if spell.params.damage then
      add_casts(found, spell, foe, may_charge)
    end
  end
  return found
end

return casts
