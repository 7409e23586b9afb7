local actions = require("core.actions")

return {
  on_commanded = function(_, commanded)
    actions.repeat_for_free(commanded)
  end,
}
