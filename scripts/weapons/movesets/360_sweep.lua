-- An attack on an adjacent foe goes on clockwise, all the way round.
local patterns = require("weapons.patterns")

return {
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    patterns.swing(self, action, 0, math.maxinteger)
  end,
}
