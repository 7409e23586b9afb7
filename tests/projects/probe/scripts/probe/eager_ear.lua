-- Hears every ping, before anyone else.
return {
  priority = { on_any_ping = "early" },
  on_any_ping = function(self)
    table.insert(pell.world.state.heard, self.params.note)
  end,
}
