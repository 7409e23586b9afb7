-- Starts a drill.
local actions = require("core.actions")
local campaign = require("themes.progression.campaign")
local training = require("themes.training.training")

return actions.script({
  options = training.options("drill"),

  plan = function(_, action)
    return campaign.refusal(action.actor)
  end,

  perform = function(_, action)
    campaign.begin("drill." .. action.option)
  end,
})
