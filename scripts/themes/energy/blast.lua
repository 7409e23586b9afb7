-- Strikes a foe, and all the others around it.
local space = require("core.space")

return require("themes.energy.spells").script({
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    if action.by == self then
      action:strike_cells(space.area(select(2, action:nearest_cells()), self.params.radius), { area = true })
    end
  end,
})
