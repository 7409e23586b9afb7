-- Counts the engine's events about its owner.
local function counter(name)
  return function(self)
    self.state[name] = (self.state[name] or 0) + 1
  end
end

return require("core.actions").script({
  on_command = counter("commands"),
  on_commanded = counter("finished"),
  on_placed = counter("placed"),
  on_any_spawned = function(self, spawned)
    self.state.newest = spawned.subject:is("actor") and spawned.subject or self.state.newest
  end,
})
