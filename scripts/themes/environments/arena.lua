-- Sets the stage and does nothing more, so an arena favours a theme only by its shape and its foes.
local places = require("themes.environments.places")

return {
  ---@param definition Definition
  validate = function(definition)
    places.require_marks(definition, "H")
  end,

  ---@param self Entity
  created = function(self)
    -- Deferred, as the scenario's actors are made after its rules.
    pell.defer(function()
      places.populate(places.load(places.hero(), self.params.map), self.params.cast)
    end)
  end,
}
