-- Whoever steps up is hit first, so it waits a moment for a foe that is one step away. It also heeds a master's lesson:
-- a foe's brain may have `punishes(self, "attack"|"chase")`, which says that this would be a mistake now.
local ai = require("core.ai")
local space = require("core.space")

-- It waits no longer than this many turns for a foe that it should not chase.
local MOST_WAITS = 12

return ai.brain(function(self, actor, foe)
  local waited, style = self.state.waited or 0, foe:find("brain")
  if style and space.touch(actor, foe) and style:call("punishes", "attack") then
    return ai.wait(actor)
  elseif ai.use_tactics(actor, foe) or ai.attack(actor, foe) then
    self.state.waited = nil
    return true
  end
  local is_elusive = style and style:call("punishes", "chase")
  if is_elusive and waited < MOST_WAITS or space.distance(actor, foe) == 2 and waited < self.params.patience then
    self.state.waited = waited + 1
    return ai.wait(actor)
  end
  return ai.approach(actor, foe.at)
end)
