-- Critical hits take less margin with one hand on the weapon and nothing in the other.
local equipment = require("core.equipment")
local hands = require("melee.hands")

return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    local weapon = strike.weapon
    local is_light = hands.on(self.owner, weapon) == 1 and not equipment.in_slot(self.owner, "off_hand")
    if weapon and is_light and (self.params.hand_and_a_half or not weapon.params.grips[2]) then
      strike:add("crit_base", self.params.crit_base)
    end
  end,
}
