-- An attack also strikes whoever stands behind the attacker.
local space = require("core.space")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    if wield.is_own_attack(self, action) then
      action:strike_cells(space.ahead(action.actor, action.direction * -1, action:origin()), { by = self })
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike.by == self then
      strike:multiply("damage", self.params.multiplier)
    end
  end,
}
