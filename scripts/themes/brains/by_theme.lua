-- Hosts the brain of its actor's theme, and changes it when the theme changes.
local themes = require("themes.themes")

---@param self Entity
local function hand_over(self)
  local theme = themes.current(self.owner)
  for _, brain in ipairs(self:all("brain")) do
    brain:remove()
  end
  self:attach(theme and theme.params.played_by or "core.chaser")
end

return { created = hand_over, on_theme_entered = hand_over }
