-- Step straight at a foe with one free cell between you, and strike hard.
local teams = require("core.teams")

return {
  priority = { on_intent = "early" },

  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    local step = action:step()
    if step then
      local beyond = step + (step - action:origin(0))
      action:strike(teams.foe_at(action.actor, beyond), { by = self, tags = { "lunge" } })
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
