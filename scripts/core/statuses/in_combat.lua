-- Lasts while attacks keep coming or going.
local statuses = require("core.statuses")

return statuses.script({
  started = function(self)
    pell.emit("combat_started", { actor = self.owner })
  end,

  removed = function(self)
    local actor = self.owner
    if self:timer("expire") then
      pell.defer(function()
        return actor.at and pell.emit("combat_ended", { actor = actor })
      end)
    end
  end,

  expired = function(self)
    pell.emit("combat_ended", { actor = self.owner })
  end,
})
