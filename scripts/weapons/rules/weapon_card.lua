-- Shows what the player's weapon can do, and what lies underfoot.
local equipment = require("core.equipment")
local handling = require("weapons.handling")

---@param view View
---@param player Entity
---@param weapon Entity
local function show_weapon(view, player, weapon)
  local items = {}
  for _, trick in ipairs(weapon:all("ability")) do
    local state = (trick.dormant or trick.state.is_off) and "locked" or "on"
    items[#items + 1] = { label = trick.name, detail = trick.description, state = state }
  end
  local text = pell.format("{weapon} needs Strength {needed}; this grip gives {strength}.", {
    weapon = weapon,
    needed = handling.requirement(weapon),
    strength = handling.strength(player, weapon),
  })
  view:panel({ title = "Weapon", text = text, items = items })
end

return {
  ---@param view View
  display = function(_, view)
    local player = view.player
    if not (player and player.at and player:is("actor")) then
      return
    end
    local weapon = equipment.weapon(player)
    if weapon then
      show_weapon(view, player, weapon)
    end
    for _, item in ipairs(pell.grid.occupants(player.at)) do
      if item:is("item") then
        local entry = { label = item.name, detail = item.description, state = "open", command = "pick_up" }
        view:panel({ title = "Underfoot", items = { entry } })
      end
    end
  end,
}
