-- Whoever holds their ground is harder to hit, and cannot be flanked.
local footing = require("melee.footing")

return {
  ---@param self Entity
  ---@param strike Strike
  on_targeted = function(self, strike)
    if footing.is_planted(self.owner) then
      strike:add("evasion", self.params.evasion)
      strike:tag("unflanked")
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    if footing.is_planted(self.owner) then
      view:badge({ label = self.name, detail = self.description, color = "blue" })
    end
  end,
}
