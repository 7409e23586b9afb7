-- Step straight away from an adjacent foe, with a weak parting blow. Its command turns it off and on.
local actions = require("core.actions")
local teams = require("core.teams")

return actions.script({
  priority = { on_intent = "late" },

  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    local heading = action:heading(1)
    if heading and not (self.state.is_off or action:is("attack")) then
      action:strike(teams.foe_ahead(action.actor, heading * -1), { by = self, after = 0, role = "secondary" })
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike.by == self then
      strike:multiply("damage", self.params.multiplier)
      strike.action:multiply("recovery", self.params.recovery_multiplier)
    end
  end,

  perform = function(self)
    self.state.is_off = not self.state.is_off or nil
    pell.log(self.state.is_off and "{name} is off." or "{name} is on.", self)
  end,
})
