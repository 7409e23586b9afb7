-- Overheating. The surcharge is judged before a spell is paid for, and the stall after.
local heat = require("themes.energy.heat")
local pools = require("core.pools")

return {
  ---The pool outlasts the theme, whose modifiers lapse while it is dormant.
  ---@param self Entity
  on_theme_left = function(self)
    self.owner:set_stat("has_energy", 1)
  end,

  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    if action:is("spell") and heat.is_over(self.owner) then
      action:percent("cost", self.params.surcharge)
    end
  end,

  ---@param self Entity
  ---@param action Action
  on_acted = function(self, action)
    local actor = self.owner
    if action:is("spell") and heat.is_over(actor) then
      pell.log("{actor} overheats.", action, "orange")
      pools.stall(actor, "energy", heat.stall(actor))
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local actor = self.owner
    local energy, full = math.floor(actor:stat("energy")), actor:stat("max_energy")
    view:meter({ label = "Energy", value = energy, max = full, color = "violet", on_board = true })
    local now, limit, is_over = heat.of(actor), actor:stat("overheat_threshold"), heat.is_over(actor)
    local text = is_over and "overheated" or ("%.0f%% of %.0f%%"):format(now * 100, limit * 100)
    view:meter({ label = "Heat", value = now, max = 1, text = text, color = is_over and "red" or "orange" })
  end,
}
