local channel = require("core.channel")
local damage = require("core.damage")

return require("core.actions").script({
  interrupted = channel.give_time_back,

  perform = function(self, action)
    local params = self.params
    channel.start(
      self,
      { duration = params.duration, pulses = params.pulses, leaves_turn = params.leaves_turn, data = action.target }
    )
  end,

  pulse = function(self, target)
    damage.deal(target, self.params.amount, { source = self.owner, by = self })
  end,

  finish = function()
    pell.log("The beam is spent.")
  end,
})
