-- A little damage every period, which armour does not stop.
local damage = require("core.damage")
local statuses = require("core.statuses")

return statuses.script({
  tick = function(self)
    local source = self.source and self.source.exists and self.source or nil
    damage.deal(self.owner, self.params.amount, { source = source, by = self, tags = { "pure", self.definition.id } })
  end,
})
