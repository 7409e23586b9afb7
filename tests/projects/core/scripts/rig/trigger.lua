local deeds = require("rig.deeds")

return require("rig.hearing")(function(self, event)
  if not self.state.has_fired then
    self.state.has_fired = true
    deeds[self.params.does](event[self.params.whom], self.owner)
  end
end)
