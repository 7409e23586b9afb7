-- Strikes a foe, and all the others around it.
local space = require("core.space")

return require("themes.energy.spells").script({
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    local target = action.target
    if action.by == self and target then
      action:strike_cells(space.area(target.at, self.params.radius, target), { area = true })
    end
  end,
})
