-- Starts the bout that its `bout` parameter names.
local actions = require("core.actions")
local campaign = require("themes.progression.campaign")

return actions.script({
  plan = function(_, action)
    return campaign.refusal(action.actor)
  end,

  perform = function(self)
    campaign.begin(self.params.bout)
  end,
})
