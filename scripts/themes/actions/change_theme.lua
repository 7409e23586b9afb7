-- Takes up another theme.
local actions = require("core.actions")
local themes = require("themes.themes")

return actions.script({
  options = themes.ids,

  plan = function(self, action)
    local actor, current = action.actor, themes.current(action.actor)
    if current and current.definition.id == action.option then
      return "it is in that theme already"
    elseif themes.is_locked(actor, action.option) then
      return "that theme is locked"
    elseif actor:has("in_combat") and not self.params.in_combat then
      return "it is in combat"
    end
  end,

  perform = function(_, action)
    themes.enter(action.actor, action.option)
  end,
})
