return require("rig.hearing")(function(self, event)
  event:add(self.params.number, self.params.amount)
end)
