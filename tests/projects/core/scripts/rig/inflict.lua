local statuses = require("core.statuses")

return require("core.actions").script({
  perform = function(self, action)
    local params = self.params
    local status = { is = params.status, duration = params.lasts, stacking = params.stacking }
    statuses.apply(action.target, status, action.actor)
  end,
})
