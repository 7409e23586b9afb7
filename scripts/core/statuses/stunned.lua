-- Puts off the next turn. If it is removed early, it gives back the rest of that delay.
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

  removed = function(self)
    local left = self:timer("expire")
    if left and self.owner:timer("turn") then
      self.owner:delay(-left)
    end
  end,
})
