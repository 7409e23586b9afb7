local actions = require("core.actions")
local damage = require("core.damage")

return actions.script({
  perform = function(self, action)
    local target = action.target
    if target:stat("hp") <= self.params.share * target:stat("max_hp") then
      damage.kill(target, { source = self.owner, by = self })
    end
  end,
})
