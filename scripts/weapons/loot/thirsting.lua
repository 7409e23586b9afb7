-- Each kill costs the wielder health.
local damage = require("core.damage")

return {
  ---@param self Entity
  on_kill = function(self)
    damage.deal(self.owner, self.params.amount, { by = self, tags = { "pure" } })
  end,
}
