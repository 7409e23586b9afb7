local actions = require("core.actions")
local damage = require("core.damage")

return actions.script({
  options = function()
    return { "ice", "water", "fire" }
  end,

  perform = function(self, action)
    local amount = self.params.amounts[action.option]
    pell.log("{actor} invokes {option}.", action)
    return amount < 0 and damage.heal(action.target, -amount)
      or damage.deal(action.target, amount, { source = action.actor, by = self })
  end,
})
