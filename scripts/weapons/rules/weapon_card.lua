-- Shows what the player's weapon can do, and what lies underfoot.
local dice = require("core.dice")
local equipment = require("core.equipment")
local handling = require("weapons.handling")

---What a plain blow deals and takes, as far as this pack's own rules decide that.
---@param player Entity
---@param weapon Entity
---@return string
local function figures(player, weapon)
  local strength, params = handling.strength(player, weapon), weapon.params
  local text = "Damage " .. dice.show(params.damage)
  if pell.world:has("weapons.dice_and_weight") then
    text = text .. pell.format(" + {bonus} for its weight", { bonus = math.min(params.weight, strength) })
  end
  if params.quality ~= 0 then
    local percent = 100 * params.quality * pell.definition("weapons.quality").params.power
    text = text .. (", %+g%% for its quality"):format(percent)
  end
  local policy = pell.world:find("weapons.by_weight")
  if policy then
    local strain = 1 + policy.params.per_missing_strength * math.max(0, handling.requirement(weapon) - strength)
    text = text .. pell.format(". Recovery {seconds}s", { seconds = handling.recovery(weapon) * strain / 1000 })
  end
  return text .. "."
end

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
  view:panel({ title = "Weapon", text = figures(player, weapon) .. "\n" .. text, items = items })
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
