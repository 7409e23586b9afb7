-- Keeps count of its owner's wounds, and reopens them when it ends.
local damage = require("core.damage")
local statuses = require("core.statuses")

return statuses.script({
  ---@param hurt Damage
  on_damaged = function(self, hurt)
    self.state.lost = (self.state.lost or 0) + hurt.lost
  end,

  expired = function(self)
    if self.state.lost then
      damage.deal(self.owner, self.state.lost * self.params.share, { by = self, tags = { "pure" } })
    end
  end,
})
