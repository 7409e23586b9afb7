-- Strikes every foe around the caster.
local space = require("core.space")

return require("themes.energy.spells").script({
  plan = function(self, action)
    action:strike_cells(space.area(action:origin(), self.params.radius, action.actor), { area = true })
  end,
})
