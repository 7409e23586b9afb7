-- Its owner changes sides, and keeps its own brain.
local statuses = require("core.statuses")
local teams = require("core.teams")

return statuses.script({
  started = function(self)
    pell.log("{owner} is charmed.", self, "pink")
    teams.switch(self, self.source and teams.of(self.source) or "player")
  end,
})
