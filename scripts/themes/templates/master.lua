-- The master's sparring style: stand still until attacked, and then press on for a while.
local ai = require("core.ai")

local style = ai.brain(function(self, actor, foe)
  return self:timer("anger") and (ai.attack(actor, foe) or ai.approach(actor, foe.at))
end)

---@param self Entity
function style.on_attacked(self)
  self:countdown(self.params.anger, "anger")
end

return style
