local damage = require("core.damage")

return require("core.actions").script({
  perform = function(self, action)
    damage.kill(action.target, { source = self, by = self })
  end,
})
