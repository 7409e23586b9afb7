-- Strikes every foe around the caster.
local areas = require("themes.areas")

return require("themes.energy.spells").script({
  plan = function(self, action)
    action:strike_cells(areas.around(action:origin(), self.params.radius), { area = true })
  end,
})
