-- An attack that throws its target back.
local actions = require("core.actions")
local movement = require("core.movement")

return actions.script({
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    -- It hears every hit of its owner's, and answers only its own.
    if strike.by == self then
      movement.push(strike.target, strike.direction, self.params.distance, self.owner)
    end
  end,
})
