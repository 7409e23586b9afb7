-- An attack beyond the weapon's own reach is a shot, which needs sight and a clear line.
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    local from, to = action:nearest_cells()
    if action.target and wield.is_own_attack(self, action) and from:distance(to) > action.weapon.params.reach then
      action:tag("ranged")
      action.blow = action.blow or {}
      action.blow.reach = self.params.range
    end
  end,
}
