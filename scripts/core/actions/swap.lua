-- Puts a named item to use, or else the next weapon.
local actions = require("core.actions")
local equipment = require("core.equipment")

---@param action Action
---@return Entity?
local function next_weapon(action)
  local weapons = {}
  for _, weapon in ipairs(equipment.carried(action.actor, "weapon")) do
    weapons[#weapons + 1] = weapon.params.slot == "hand" and weapon or nil
  end
  for index, weapon in ipairs(weapons) do
    if weapon == action.weapon then
      return weapons[2] and weapons[index % #weapons + 1]
    end
  end
  return weapons[1]
end

return actions.script({
  options = function(_, actor)
    return (equipment.words(actor))
  end,

  plan = function(_, action)
    action.item = select(2, equipment.words(action.actor))[action.option] or next_weapon(action)
    if not action.item then
      return "it carries no other weapon"
    elseif not action.item.dormant then
      return "that is already in use"
    elseif action.item.params.slot == "off_hand" and equipment.grip(action.actor) == 2 then
      return "both hands are on the weapon"
    end
  end,

  perform = function(_, action)
    pell.log("{actor} readies {item}.", action)
    equipment.arrange(action.actor, action.item)
  end,
})
