-- Holds its cell and attacks what comes in reach. If nothing comes, it goes to the foe after all.
local ai = require("core.ai")
local teams = require("core.teams")

return {
  ---@param self Entity
  ---@param actor Entity
  think = function(self, actor)
    for _, foe in ipairs(teams.foes_near(actor, 1)) do
      if ai.use_tactics(actor, foe) or ai.attack(actor, foe) then
        self.state.idle = nil
        return true
      end
    end
    self.state.idle = (self.state.idle or 0) + 1
    local foe = self.state.idle > self.params.patience and ai.choose_foe(self, actor)
    return foe and ai.approach(actor, foe.at) or ai.wait(actor)
  end,
}
