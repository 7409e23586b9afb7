-- An environment is only data, which this checks.
local places = require("themes.environments.places")

return {
  ---@param definition Definition
  validate = function(definition)
    places.require_marks(definition, "HMG")
    if not definition.params.foes[1] then
      definition:error("foes", "a tournament needs foes; list at least one")
    end
  end,
}
