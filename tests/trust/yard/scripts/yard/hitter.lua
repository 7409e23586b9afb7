-- Keeps all that was read about it in its state, so that any misreading changes the hash.
local CRY = [[
Take
that!]]

return {
  created = function(self)
    for name, value in pairs(self.params) do
      self.state[name] = value
    end
    self.state.cry, self.state.rest = CRY, self:stat("rest")
    self:delay(0)
  end,

  run = function(self, command)
    command.target:add_stat("vigour", -pell.roll("hurt", self.params.damage) - self:stat("might"))
    self:delay(self.params.pace)
  end,
}
