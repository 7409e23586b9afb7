-- Shoots from the optimal band, with the ammunition that suits the target.
local ai = require("core.ai")
local ammo = require("themes.ranged.ammo")
local bow = require("themes.ranged.bow")
local estimate = require("themes.brains.estimate")
local space = require("core.space")
local teams = require("core.teams")

---Loads the first kind that suits the foe and has not run out.
---@param actor Entity
---@param foe Entity
local function choose_ammo(actor, foe)
  local weapon, loaded = actor:find("weapon"), ammo.loaded(actor)
  local wanted = {}
  wanted[#wanted + 1] = teams.foes_near(actor, 1, foe.at)[2] and "explosive" or nil
  wanted[#wanted + 1] = weapon and foe:stat("armor") > estimate.mean(weapon.params.damage, actor) / 2 and "piercing"
    or nil
  wanted[#wanted + 1] = bow.is_moving(actor, foe) and actor:stat("accuracy") < 1 and "tracking" or nil
  wanted[#wanted + 1] = "standard"
  for _, id in ipairs(wanted) do
    if loaded and loaded:is(id) or actor:try(id) then
      return
    end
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
