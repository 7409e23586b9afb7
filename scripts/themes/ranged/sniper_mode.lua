-- A long aim in place of the shot's usual time. The band is that of the moment the arrow leaves.
local actions = require("core.actions")
local bow = require("themes.ranged.bow")
local channel = require("core.channel")
local space = require("core.space")

return actions.script({
  interrupted = channel.give_time_back,

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike.by == self then
      strike:multiply("damage", self.params.multiplier)
    end
  end,

  on_tactic = function(_, tactic)
    local actor, foe = tactic.actor, tactic.foe
    if bow.band(actor, space.distance(actor, foe)) == "optimal" and not bow.is_moving(actor, foe) then
      actor:try("sniper_mode", { target = foe })
    end
  end,
})
