-- Weaker blows.
local statuses = require("core.statuses")

return statuses.script({
  started = function(self)
    pell.log("{owner} is dismembered.", self, "orange")
  end,

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    strike:percent("damage", -self.params.penalty, "dismembered")
  end,
})
