-- Weight and weapon slots are separate limits. A scenario may hand out more weapons than fit; the extra are unusable.
local equipment = require("core.equipment")
local rack = require("themes.armed.rack")

local FULL = "it can carry only {slots} weapons"

return {
  ---@param event Event
  on_any_can_carry = function(_, event)
    local actor, item = event.actor, event.item
    local load =
      { weight = item.params.weight, most = actor:stat("carry_capacity"), slots = actor:stat("weapon_slots") }
    for _, carried in ipairs(equipment.carried(actor)) do
      load.weight = load.weight + carried.params.weight
    end
    if item:is("weapon") and #rack.weapons(actor) + 1 > load.slots then
      event:cancel(pell.format(FULL, load))
    elseif load.weight > load.most then
      event:cancel(pell.format("that makes a weight of {weight}, and it can carry {most}", load))
    end
  end,

  ---@param action Action
  on_any_check = function(_, action)
    local actor = action.actor
    if action.by:is("swap") and action.item:is("weapon") and not rack.holds(actor, action.item) then
      local first = rack.weapons(actor)[1]
      if action.option or first == action.weapon then
        return action:cancel(pell.format(FULL, { slots = actor:stat("weapon_slots") }))
      end
      action.item = first
    end
  end,
}
