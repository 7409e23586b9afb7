local actions = require("core.actions")
local statuses = require("core.statuses")
local teams = require("core.teams")

return actions.script({
  plan = function(self, action)
    if self:is("aid_foe") and not teams.are_foes(action.actor, action.target) then
      return "that is no foe"
    end
  end,

  perform = function(self, action)
    pell.log("{actor} uses {by}.", action)
    statuses.apply(action.target or action.actor, self.params.status, action.actor)
  end,
})
