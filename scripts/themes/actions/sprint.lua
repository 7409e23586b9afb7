-- A dash that shows the stamina that pays for it.
local dash = require("core.abilities.dash")

return require("core.actions").script({
  plan = dash.plan,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local actor = self.owner
    view:meter({ label = "Stamina", value = actor:stat("stamina"), max = actor:stat("max_stamina"), color = "teal" })
  end,
})
