-- An attack on an adjacent foe also strikes the cells to either side of it.
local patterns = require("weapons.patterns")

return {
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    patterns.swing(self, action, -self.params.spread, 1 + 2 * self.params.spread)
  end,
}
