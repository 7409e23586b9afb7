-- It burns only what is oiled, and uses up the oil.
local actions = require("core.actions")
local damage = require("core.damage")

return actions.script({
  perform = function(self, action)
    local oil = action.target:find("oiled")
    if oil then
      oil:remove()
      damage.deal(action.target, self.params.amount, { source = self.owner, by = self })
    end
  end,
})
