-- An attack on an adjacent foe goes on clockwise, part of the way round.
local patterns = require("weapons.patterns")

return {
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    patterns.swing(self, action, self.params.start, self.params.cells)
  end,
}
