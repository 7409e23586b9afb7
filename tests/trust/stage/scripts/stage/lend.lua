return {
  run = function(self, command)
    self.owner.state.lent = command.target:attach(command.option)
  end,
}
