-- The first shot of a fight has no wind-up and no recovery.
local bow = require("themes.ranged.bow")
local fight = require("themes.fight")

return {
  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    if action:is("attack") and bow.is_used(action) and not fight.recall(self) then
      action.free = true
      action:override("wind_up", 0)
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if bow.is_used(strike) then
      fight.remember(self, true)
    end
  end,
}
