-- Free spells for a while. The cooldown starts when that is over, so no reduction makes it permanent.
local actions = require("core.actions")
local cooldowns = require("core.cooldowns")
local statuses = require("core.statuses")

return actions.script({
  perform = function(self, action)
    statuses.apply(action.actor, { is = "unlimited_energy", duration = self.params.duration }, self)
    cooldowns.start(self, self.params.duration + action:get("cooldown"))
  end,

  on_tactic = function(_, tactic)
    local actor = tactic.actor
    if actor:has("in_combat") and actor:stat("energy") < actor:stat("max_energy") / 2 then
      actor:try("unlimited")
    end
  end,
})
