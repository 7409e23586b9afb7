-- Whoever holds their ground gets more from a shield.
local footing = require("melee.footing")
local strikes = require("core.strikes")

return {
  ---@param self Entity
  ---@param protect Event
  on_protect = function(self, protect)
    if protect.piece:is("shield") and footing.is_planted(self.owner) and strikes.can_react(self.owner) then
      protect:multiply("dice", self.params.multiplier)
    end
  end,
}
