-- Hosts the brain of its actor's theme, and changes it when the theme changes.
local themes = require("themes.themes")

---@param self Entity
---@return Reference
local function wanted(self)
  local theme = themes.current(self.owner)
  return theme and theme.params.played_by or "core.chaser"
end

---@param self Entity
---@return Entity brain
local function hand_over(self)
  for _, brain in ipairs(self:all("brain")) do
    brain:remove()
  end
  return self:attach(wanted(self))
end

return {
  created = hand_over,
  on_theme_entered = hand_over,

  ---Called only while it is another brain's habit, which hears no events. Otherwise the brain that it hosts is newer.
  ---@param self Entity
  ---@param actor Entity
  think = function(self, actor)
    local brain = self:find("brain")
    if not (brain and brain.definition == pell.definition(wanted(self))) then
      brain = hand_over(self)
    end
    brain:call("think", actor)
  end,
}
