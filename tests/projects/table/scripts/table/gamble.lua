-- Rolls, and asks twice. The roll and the count show whether anything happened more than once.
return require("core.actions").script({
  perform = function(self, action)
    self.state.uses = (self.state.uses or 0) + 1
    self.state.roll = pell.roll("gamble", 1, 100)
    pell.log("The die shows {roll}.", self.state)
    self.state.color = action.actor:ask("Which colour?", { "red", "green", "blue" })
    self.state.sure = action.actor:ask("Sure?")
  end,
})
