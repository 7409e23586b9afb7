-- Step straight at a foe with one free cell between you, and strike hard.
local teams = require("core.teams")

return {
  priority = { on_intent = "early" },

  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    local heading = action.path[1] and action:heading(#action.path)
    local foe = heading and teams.foe_ahead(action.actor, heading, action:origin())
    if foe and foe == (action.target or foe) then
      action:strike(foe, { by = self, tags = { "lunge" } })
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike.by == self then
      strike:multiply("damage", self.params.multiplier)
    end
  end,
}
