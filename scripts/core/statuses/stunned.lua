-- Puts off the next turn.
local channel = require("core.channel")
local statuses = require("core.statuses")

return statuses.script({
  started = function(self)
    pell.log("{owner} is stunned.", self, "gold")
    channel.interrupt(self.owner, "it is stunned")
    self.owner:delay(self.params.duration)
  end,

  renewed = function(self, gain)
    self.owner:delay(gain)
  end,
})
