-- Whether a moveset or a special has a part in what is happening. It may sit on a weapon, or straight on an actor.
local wield = {}

---@param trick Entity
---@param weapon Entity?
---@return boolean
local function goes_with(trick, weapon)
  return weapon ~= nil and (trick.host == weapon or trick.host == trick.owner)
end

---Whether a strike is made with its weapon, and not with a spell or another weapon.
---@param trick Entity
---@param strike Strike
---@return boolean
function wield.is_own_strike(trick, strike)
  return goes_with(trick, strike.weapon)
end

---The weapon that an action attacks with, if it is an attack with one.
---@param action Action
---@return Entity?
function wield.weapon_of(action)
  local is_attack = action.blows[1] or action.strikes[1] or action:is("attack")
  return is_attack and not action.by.raw_params.damage and action.weapon or nil
end

---Whether an action is an attack with its weapon.
---@param trick Entity
---@param action Action
---@return boolean
function wield.is_own_attack(trick, action)
  return goes_with(trick, wield.weapon_of(action))
end

---Whether a strike is the one that special points were spent on.
---@param strike Strike
---@return boolean
function wield.is_special(strike)
  return strike.role == "primary" and strike.action ~= nil and strike.action:is("special")
end

return wield
