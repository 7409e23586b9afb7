-- Shoots from the optimal band, with the ammunition that suits the target.
local ai = require("core.ai")
local ammo = require("themes.ranged.ammo")
local bow = require("themes.ranged.bow")
local estimate = require("themes.brains.estimate")
local space = require("core.space")
local teams = require("core.teams")

---The health that it expects one shot of a kind to remove.
---@param kind Entity
---@param foe Entity
---@return number
local function expected(kind, foe)
  local actor, params = kind.owner, kind.params
  local weapon, aim = actor:find("weapon"), actor:find("critical_distance")
  if not (weapon and aim) then
    return 0
  end
  local band = aim.params.bands[bow.band(actor, space.distance(actor, foe))]
  local damage = estimate.mean(weapon.params.damage, actor) * band.multiplier * params.multiplier
  damage = damage * (1 + actor:stat("strength_damage"))
  local removed = math.min(foe:stat("hp"), estimate.past_armor(damage, foe, params.penetration))
  for _, other in ipairs(kind:is("explosive") and teams.foes_near(actor, params.radius, foe.at) or {}) do
    removed = removed
      + (other ~= foe and math.min(other:stat("hp"), estimate.past_armor(damage * params.splash, other, 0)) or 0)
  end
  local chance = actor:stat("accuracy") - (bow.is_moving(actor, foe) and aim.params.moving_penalty or 0)
  return removed * (kind:is("tracking") and 1 or math.min(1, chance))
end

---Loads the kind that does the most. Of equals it takes the first, which has no limit.
---@param actor Entity
---@param foe Entity
local function choose_ammo(actor, foe)
  local theme, best, most = actor:find("theme"), nil, 0
  for _, kind in ipairs(theme and theme:all("ammunition") or {}) do
    local removed = ammo.is_in_stock(kind) and expected(kind, foe) or 0
    if removed > most then
      best, most = kind, removed
    end
  end
  if best and best ~= ammo.loaded(actor) then
    actor:try(best.definition.id)
  end
end

return ai.brain(function(self, actor, foe)
  local distance, retreats = space.distance(actor, foe), self.state.retreats or 0
  -- Backing away from a foe that is as quick gains nothing.
  local can_outrun = actor:stat("step_time") < foe:stat("step_time") or not bow.is_moving(actor, foe) and distance > 1
  local wants_room = distance < actor:stat("optimal_from") and can_outrun and retreats < self.params.retreats
  if wants_room and ai.retreat(actor, foe.at) then
    self.state.retreats = retreats + 1
    return true
  end
  self.state.retreats = nil
  if bow.band(actor, distance) ~= "too_far" and actor:can("attack", { target = foe }) then
    choose_ammo(actor, foe)
    return ai.use_tactics(actor, foe) or ai.attack(actor, foe)
  end
  return ai.approach(actor, foe.at)
end)
