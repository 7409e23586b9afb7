-- Casts the spell that removes the most health for its energy, and overheats only for a kill.
local ai = require("core.ai")
local channel = require("core.channel")
local estimate = require("themes.brains.estimate")
local heat = require("themes.energy.heat")

---@class Cast
---@field spell Entity
---@field target Entity?
---@field worth number
---@field kills boolean

---What a spell would do, from the plan that its own check makes.
---@param actor Entity
---@param spell Entity
---@param foe Entity
---@return Cast?
local function appraise(actor, spell, foe)
  local command = { target = spell.params.range and foe }
  if not (spell.params.damage and actor:can(spell.definition.id, command)) then
    return nil
  end
  local action, removed, kills = command.plan, 0, false ---@type Action, number, boolean
  local damage = estimate.mean(spell.params.damage)
    * (1 + actor:stat("strength_damage"))
    * (1 + actor:stat("damage_bonus"))
  -- A channelled spell plans no blows, and a foe that is on the move leaves its line.
  for _, blow in ipairs(action.blows[1] and action.blows or { command }) do
    if blow.target then
      local health, hurt = blow.target:stat("hp"), estimate.past_armor(damage, blow.target, actor:stat("penetration"))
      removed, kills = removed + math.min(health, hurt), kills or hurt >= health
    end
  end
  local cost = action:get("cost")
  if removed > 0 and (kills or not heat.is_over(actor, cost)) then
    return { spell = spell, target = command.target, worth = removed / math.max(1, cost), kills = kills }
  end
end

---@param actor Entity
---@param foe Entity
---@return Cast?
local function best_cast(actor, foe)
  local theme, best = actor:find("theme"), nil
  for _, spell in ipairs(theme and theme:all("spell") or {}) do
    local cast = appraise(actor, spell, foe)
    best = cast and (not best or cast.worth > best.worth) and cast or best
  end
  return best
end

return {
  ---@param self Entity
  ---@param actor Entity
  think = function(self, actor)
    local foe, charge = ai.nearest_foe(actor, self.params.sight), actor:find("charged_casting")
    local is_safe = foe ~= nil and actor.at:distance(foe.at) >= self.params.safe_distance
    if charge and charge.state.spell then
      local is_full = select(2, channel.current(actor)) >= actor:stat("charge_time")
      return is_safe and not is_full and ai.wait(actor)
        or actor:try(charge.state.spell.definition.id, { phase = "release" })
    elseif not foe then
      return ai.wait(actor)
    elseif ai.use_tactics(actor, foe) then
      return true
    end
    local cast = best_cast(actor, foe)
    if cast then
      local id = cast.spell.definition.id
      return is_safe and not cast.kills and actor:try(id, { target = cast.target, phase = "begin" })
        or actor:try(id, { target = cast.target })
    end
    local is_rested = actor:stat("energy") >= actor:stat("max_energy") / 2
    return is_rested and ai.approach(actor, foe.at) or not is_safe and ai.retreat(actor, foe.at) or ai.wait(actor)
  end,
}
