return require("rig.hearing")(function(self, event)
  event:override(self.params.number, self.params.amount)
end)
