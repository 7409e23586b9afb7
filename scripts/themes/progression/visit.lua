-- The environment at peace, with its master standing by.
local campaign = require("themes.progression.campaign")
local places = require("themes.environments.places")

return {
  ---@param self Entity
  created = function(self)
    local stage = campaign.stage()
    local marks = places.load(self.owner, stage.environment.params.map)
    places.populate(marks, stage.environment.params.fixtures)
    self.state.master = pell.spawn({ is = stage.master.key, team = self.owner.params.team }, marks.M[1])
    self.state.master:cancel("turn")
  end,
}
