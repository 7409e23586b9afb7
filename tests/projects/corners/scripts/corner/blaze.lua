local damage = require("core.damage")
local teams = require("core.teams")

return {
  created = function(self)
    self:after(1000, "flare", 30)
  end,

  flare = function(self, amount)
    for _, foe in ipairs(teams.foes_near(self.owner, 1)) do
      damage.deal(foe, amount, { source = self.owner, by = self })
    end
  end,
}
