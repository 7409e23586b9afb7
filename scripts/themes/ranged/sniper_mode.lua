-- A long aim in place of the shot's usual time. The band is that of the moment the arrow leaves.
local actions = require("core.actions")
local bow = require("themes.ranged.bow")
local channel = require("core.channel")
local equipment = require("core.equipment")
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

  ---With a quick enough reload, plain shots do more in the same time.
  ---@param self Entity
  ---@param tactic Event
  on_tactic = function(self, tactic)
    local actor, foe, params = tactic.actor, tactic.foe, self.params
    local weapon = equipment.weapon(actor)
    local plain = weapon and weapon.params.interval + weapon.params.reload / actor:stat("reload_speed") or 0
    local is_in_place = bow.band(actor, space.distance(actor, foe)) == "optimal" and not bow.is_moving(actor, foe)
    if is_in_place and plain * params.multiplier > params.wind_up then
      actor:try("sniper_mode", { target = foe })
    end
  end,
})
