-- Finishes off a foe that is already badly hurt.
local damage = require("core.damage")
local wield = require("weapons.wield")

---@param self Entity
---@param foe Entity
---@param health number
---@return boolean
local function is_doomed(self, foe, health)
  return health <= self.params.threshold * foe:stat("max_hp")
end

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if not (wield.is_special(strike) and strike.target.at) then
      return
    end
    local health = strike.target:stat("hp") + (self.params.after_damage and 0 or strike.hurt.lost)
    if is_doomed(self, strike.target, health) then
      damage.kill(strike.target, { source = strike.attacker, by = self, strike = strike })
    end
  end,

  ---@param self Entity
  ---@param foe Entity
  is_wasted_on = function(self, foe)
    return not is_doomed(self, foe, foe:stat("hp"))
  end,
}
