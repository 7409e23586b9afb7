-- A designer's tool. It gives at once what some hours of carrying on would give. The fight's clock does not move.
local actions = require("core.actions")
local campaign = require("themes.progression.campaign")
local training = require("themes.training.training")

return actions.script({
  plan = function(self, action)
    local params = self.params
    action.number = action.number or params.hours
    if action.number < params.fewest or action.number > params.most then
      return pell.format("it can skip from {fewest} to {most} hours", { fewest = params.fewest, most = params.most })
    end
    return campaign.refusal(action.actor)
      or not next(training.rates()) and "nothing is training; get a drill paying, or hire a manager"
      or nil
  end,

  perform = function(_, action)
    local hero, before = action.actor, {}
    local state = training.rule().state
    state.skipped = (state.skipped or 0) + action.number
    training.settle()
    for stat in pairs(training.rates()) do
      before[stat] = hero:base(stat)
    end
    training.gain(action.number)
    campaign.rest(hero)
    local gains = {}
    for stat, points in pairs(before) do
      gains[#gains + 1] = pell.format("+{points} {stat}", { points = hero:base(stat) - points, stat = stat })
    end
    local headline = action.number == 1 and "An hour passes" or pell.format("{number} hours pass", action)
    campaign.announce(headline, table.concat(gains, ", ") .. ".", "green")
  end,
})
