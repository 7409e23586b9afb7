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

return heat
