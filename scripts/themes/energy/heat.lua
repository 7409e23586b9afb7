-- How hot a caster runs.
local heat = {}

-- So that exactly the threshold, give or take a float's error, is not above it.
local EPSILON = 1e-9

---Heat as a share of the pool, had the actor paid some more energy.
---@param actor Entity
---@param cost number?
---@return number
function heat.of(actor, cost)
  local pool, full = actor:find("energy_pool"), actor:stat("max_energy")
  if not pool or full == 0 then
    return 0
  end
  local left = (actor:stat("energy") - (cost or 0)) / full
  return pool.params.heat_is_spent and 1 - left or left
end

---@param actor Entity
---@param cost number?
---@return boolean
function heat.is_over(actor, cost)
  return heat.of(actor, cost) > actor:stat("overheat_threshold") + EPSILON
end

---The energy that an actor has to keep, to stay cool.
---@param actor Entity
---@return number
function heat.reserve(actor)
  local pool = actor:find("energy_pool")
  return pool and pool.params.heat_is_spent and actor:stat("max_energy") * (1 - actor:stat("overheat_threshold")) or 0
end

---For how many ticks overheating stops an actor's regeneration.
---@param actor Entity
---@return number
function heat.stall(actor)
  local pool = actor:find("energy_pool")
  return pool and pool.params.stall / (1 + actor:stat("overheat_resistance")) or 0
end

return heat
