-- It burns friends too.
local actions = require("core.actions")
local damage = require("core.damage")

return actions.script({
  perform = function(self, action)
    for _, victim in ipairs(pell.grid.within(action.cell, 1)) do
      damage.deal(victim, self.params.amount, { source = action.actor, by = self })
    end
  end,
})
