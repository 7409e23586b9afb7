-- Casts the spell that removes the most health for its energy, and overheats only for a kill.
local ai = require("core.ai")
local channel = require("core.channel")
local estimate = require("themes.brains.estimate")
local heat = require("themes.energy.heat")
local space = require("core.space")
local teams = require("core.teams")

---@class Cast
---@field spell Entity
---@field target Entity?
---@field worth number
---@field kills boolean

---@param actor Entity
---@param spell Entity
---@return number
local function power(actor, spell)
  return estimate.mean(spell.params.damage, actor)
    * (1 + actor:stat("strength_damage"))
    * (1 + actor:stat("damage_bonus"))
end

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
  local damage = power(actor, spell)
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

---A lone foe that only a charged Surge would kill is worth the whole pool, and the blows taken while it charges.
---@param self Entity
---@param foe Entity
---@return boolean
local function is_worth_a_surge(self, foe)
  local actor = self.owner
  local surge, charge = actor:find("surge"), actor:find("charged_casting")
  if not (surge and charge) or actor:stat("energy") < surge.params.cost then
    return false
  end
  local damage, health, penetration = power(actor, surge), foe:stat("hp"), actor:stat("penetration")
  return health > estimate.past_armor(damage, foe, penetration)
    and health <= estimate.past_armor(damage * charge.params.multiplier, foe, penetration)
    and not teams.foes_near(actor, self.params.sight)[2]
end

return {
  ---@param self Entity
  ---@param actor Entity
  think = function(self, actor)
    local foe, charge = ai.nearest_foe(actor, self.params.sight), actor:find("charged_casting")
    local is_safe = foe ~= nil and space.distance(actor, foe) >= self.params.safe_distance
    if charge and charge.state.spell then
      local is_full = select(2, channel.current(actor)) >= actor:stat("charge_time")
      return (is_safe or charge.state.spell:is("surge")) and not is_full and ai.wait(actor)
        or actor:try(charge.state.spell.definition.id, { phase = "release" })
    elseif not foe then
      return ai.wait(actor)
    elseif ai.use_tactics(actor, foe) then
      return true
    elseif is_worth_a_surge(self, foe) then
      return actor:try("surge", { target = foe, phase = "begin" }) or ai.approach(actor, foe.at) or ai.wait(actor)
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
