-- Goes for the nearest foe and attacks it.
local ai = require("core.ai")

return {
  ---@param self Entity
  ---@param actor Entity
  think = function(self, actor)
    local foe = ai.nearest_foe(actor, self.params.sight)
    if not foe then
      return ai.wait(actor)
    end
    local weapon = actor:find("weapon")
    local is_too_close = weapon and actor.at:distance(foe.at) < weapon.params.min_reach
    return ai.use_tactics(actor, foe)
      or ai.attack(actor, foe)
      or (is_too_close and ai.retreat(actor, foe.at) or not is_too_close and ai.approach(actor, foe.at))
      or ai.wait(actor)
  end,
}
