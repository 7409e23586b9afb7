local actions = require("core.actions")
local damage = require("core.damage")

return actions.script({
  perform = function(self, action)
    local target, amount = action.target or action.actor, self.params.amount
    return amount > 0 and damage.heal(target, amount) or damage.deal(target, -amount, { by = self })
  end,
})
