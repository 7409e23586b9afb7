-- Lasts while attacks keep coming or going.
local statuses = require("core.statuses")

return statuses.script({
  started = function(self)
    pell.emit("combat_started", { actor = self.owner })
  end,

  expired = function(self)
    pell.emit("combat_ended", { actor = self.owner })
  end,
})
