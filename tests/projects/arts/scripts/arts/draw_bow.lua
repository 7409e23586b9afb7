-- A snap shot deals nothing. Held for two seconds, it deals 20.
local damage = require("core.damage")

return {
  check = function(self, command)
    if (command.phase == "release") ~= (self.state.since ~= nil) then
      return "the bow is not ready for that"
    end
  end,

  run = function(self)
    self.owner:delay(1000)
  end,

  begin = function(self, command)
    self.state.since, self.state.target = pell.now(), command.target
  end,

  release = function(self)
    local is_full = pell.now() - self.state.since >= 2000
    self.state.since = nil
    damage.deal(self.state.target, is_full and 20 or 0, { source = self.owner, by = self })
  end,
}
