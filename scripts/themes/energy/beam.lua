-- Pulses along a line that is fixed when it starts, through every foe on it.
local actions = require("core.actions")
local channel = require("core.channel")
local space = require("core.space")
local strikes = require("core.strikes")
local teams = require("core.teams")

return actions.script({
  interrupted = channel.give_time_back,

  plan = function(self, action)
    local from, to = action:nearest_cells()
    if not (action.target.at and teams.are_foes(action.actor, action.target)) then
      return "there is no foe to attack"
    elseif from:distance(to) > self.params.range then
      return "it is out of reach"
    elseif not space.sees(from, to) then
      return "it is out of sight"
    elseif space.is_shielded(from, to) then
      return "a wall is in the way"
    end
    action.cells = space.beam(from, to, self.params.range)
  end,

  perform = function(self, action)
    local duration, cells = self.params.duration / action.actor:stat("cast_speed"), action.cells
    channel.start(self, { duration = duration, pulses = self.params.pulses, cells = cells, data = cells })
    -- The channel is all the time that it takes.
    action.free = true
  end,

  pulse = function(self, cells)
    pell.flash(cells, "violet")
    for _, foe in ipairs(teams.foes_in(self.owner, cells)) do
      local blow = { target = foe, by = self, dice = self.params.damage, area = true, tags = self.params.tags }
      strikes.make(self.owner, blow)
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike.by == self then
      strike:multiply("damage", 1 / self.params.pulses)
    end
  end,
})
