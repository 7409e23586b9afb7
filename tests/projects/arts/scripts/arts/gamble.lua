local actions = require("core.actions")
local damage = require("core.damage")

return actions.script({
  perform = function(self, action)
    pell.log("{actor} gambles.", action)
    damage.deal(pell.chance("gamble", self.params.chance) and action.target or action.actor, 999, { by = self })
  end,
})
