-- Ends a bout or a drill.
local actions = require("core.actions")
local campaign = require("themes.progression.campaign")

return actions.script({
  plan = function(_, action)
    return action.actor:has("visit") and "there is no bout or drill to leave" or nil
  end,

  perform = function()
    campaign.begin("visit")
  end,
})
