-- The first blow after a step toward its target has the run behind it.
local compass = require("core.compass")
local footing = require("melee.footing")

return {
  -- Early, so that whatever answers a charge finds the tag.
  priority = { on_strike = "early" },

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    local run_up = strike.role == "primary" and strike:is("melee") and footing.run_up(self.owner)
    if run_up and 45 * compass.eighths_between(run_up, strike.direction) <= self.params.degrees then
      pell.log("{attacker} charges.", strike, "orange")
      strike:tag("charge")
      strike:add("strength", self.params.strength)
      strike:add("attack", self.params.attack)
    end
  end,
}
