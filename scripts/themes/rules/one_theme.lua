-- No sword while unarmed and no punch while shooting: weapons that the theme does not allow stay stowed.
local equipment = require("core.equipment")
local themes = require("themes.themes")

---@param event Event
local function stow_the_rest(_, event)
  local theme = themes.current(event.actor)
  if not (theme and theme.params.wields) then
    return
  end
  local weapons, held = event.actor:all("weapon"), nil
  for _, weapon in ipairs(weapons) do
    if weapon:is(theme.params.wields) and (not held or held.dormant and not weapon.dormant) then
      held = weapon
    end
  end
  for _, weapon in ipairs(weapons) do
    weapon:set_dormant(weapon ~= held)
  end
end

return {
  on_any_equipped = stow_the_rest,

  ---@param self Entity
  ---@param event Event
  on_any_theme_entered = function(self, event)
    equipment.arrange(event.actor)
    stow_the_rest(self, event)
  end,

  ---@param action Action
  on_any_check = function(_, action)
    local theme = action.by:is("swap") and action.item:is("weapon") and themes.current(action.actor)
    if theme and theme.params.wields and not action.item:is(theme.params.wields) then
      action:cancel(("the %s theme does not use that"):format(theme.name))
    end
  end,
}
