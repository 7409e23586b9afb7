-- Puts off the target's next turn.
local fields_of = require("weapons.fields_of")
local handling = require("weapons.handling")
local statuses = require("core.statuses")
local wield = require("weapons.wield")

local ENDLESS = "the stun of `{id}` lasts {duration}t and recharges in {recharge}t, so its target may never act; "
  .. "make it shorter, or the weapon slower"

---@param stun Definition
---@param weapon Definition
---@param special table<string, any> the weapon's reference to the stun
local function check_recharge(stun, weapon, special)
  local duration = fields_of(special).duration
  local recharge = (fields_of(special).cost or 0) * handling.recovery(weapon)
  if duration >= recharge then
    local message = pell.format(ENDLESS, { id = weapon.id, duration = duration, recharge = recharge })
    weapon:warn("specials", message)
    if not (special.duration or special.cost) then
      stun:warn("duration", message)
    end
  end
end

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if wield.is_special(strike) then
      statuses.apply(strike.target, { is = "core.stunned", duration = self.params.duration }, strike.attacker)
    end
  end,

  ---@param foe Entity
  is_wasted_on = function(_, foe)
    return foe:has("stunned")
  end,

  ---@param stun Definition
  validate = function(stun)
    for _, weapon in ipairs(pell.definitions("weapon")) do
      for _, special in ipairs(weapon.params.specials) do
        if special.is == stun.key then
          check_recharge(stun, weapon, special)
        end
      end
    end
  end,
}
