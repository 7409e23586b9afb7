-- Notes what is still running when its own timer, which is older, comes due.
return {
  created = function(self)
    self:after(self.params.after, "ring")
  end,

  ring = function(self)
    self.state.rang_at = pell.now()
    self.state.was_pinned = self.owner:has("pinned")
    self.state.was_counting = self:timer("count") ~= nil
  end,
}
