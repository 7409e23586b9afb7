return {
  run = function(self)
    self.owner.state.lent:remove()
  end,
}
