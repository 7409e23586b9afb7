-- A heavier weapon takes longer to bring back, and longer still for one too weak for it.
local handling = require("weapons.handling")

return {
  ---@param self Entity
  ---@param action Action
  apply = function(self, action)
    local weapon = action.weapon
    action:set("recovery", self.params.base + self.params.per_weight * (weapon and weapon.params.weight or 0))
    local missing = weapon and handling.requirement(weapon) - handling.strength(action.actor, weapon) or 0
    if missing > 0 then
      action:percent("recovery", self.params.per_missing_strength * missing, "strength")
    end
  end,
}
