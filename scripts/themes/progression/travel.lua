-- Goes to an environment that is open.
local actions = require("core.actions")
local campaign = require("themes.progression.campaign")

return actions.script({
  plan = function(_, action)
    local number = math.tointeger(action.number)
    if not (number and campaign.record(number)) then
      return "that environment is not open"
    end
    return campaign.refusal(action.actor)
  end,

  perform = function(_, action)
    campaign.travel(math.floor(action.number))
    pell.log("{actor} travels to the {place}.", { actor = action.actor, place = campaign.stage().name })
  end,
})
