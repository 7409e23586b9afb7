-- Pools: stats declared with `pool: true`, which are spent and regained between their limits.
local pools = {}

---Why a cost cannot be paid, if it cannot.
---@param payer Entity
---@param pool string
---@param cost number
---@return string?
function pools.refusal(payer, pool, cost)
  local held = payer:stat(pool)
  if held + 1e-9 < cost then
    return pell.format("it needs {cost} {pool} and has {held}", { cost = cost, pool = pool, held = held })
  end
end

---Changes a pool. Health that is lost is measured as `damage`, under a side and a means.
---@param holder Entity
---@param pool string
---@param amount number negative to spend
---@param side string? "nobody" by default
---@param means string? "other" by default
---@return number change after the pool's limits
function pools.add(holder, pool, amount, side, means)
  local before = holder:stat(pool)
  holder:set_stat(pool, before + amount)
  local change = holder:stat(pool) - before
  if change < 0 then
    if pool == "hp" then
      pell.measure("damage", -change, side or "nobody", means or "other")
    end
    if pell.is_heard("spent") then
      pell.emit("spent", { holder = holder, pool = pool })
    end
  end
  return change
end

---Holds up the regeneration of a pool, if it has any, for some ticks from now.
---@param holder Entity
---@param pool string
---@param ticks number
function pools.stall(holder, pool, ticks)
  for _, regeneration in ipairs(holder:all("regeneration")) do
    if regeneration.params.pool == pool then
      regeneration:call("stall", ticks)
    end
  end
end

---Pays a cost in full, or not at all.
---@param payer Entity
---@param pool string
---@param cost number
---@return boolean paid
function pools.spend(payer, pool, cost)
  if pools.refusal(payer, pool, cost) then
    return false
  end
  pools.add(payer, pool, -cost)
  return true
end

return pools
