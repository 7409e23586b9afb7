-- Strikes a foe, and all the others around it.
local areas = require("themes.areas")

return require("themes.energy.spells").script({
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    if action.by == self then
      action:strike_cells(areas.around(action.target.at, self.params.radius), { area = true })
    end
  end,
})
