-- Notes what it hears, and then does what the event asks of it.
local function hear(self, what, ping)
  table.insert(pell.world.state.heard, self.params.note .. what)
  if ping and ping[self.params.note] then
    ping[self.params.note](self, ping)
  end
end

return {
  on_ping = function(self, ping)
    hear(self, "", ping)
  end,
  on_pinged = function(self, ping)
    hear(self, "<", ping)
  end,
  ring = function(self, data)
    hear(self, "@" .. pell.now() .. (data or ""))
  end,
  answer = function(self, question)
    return self.params.note .. question
  end,
  on_turn = function(self)
    hear(self, "!" .. pell.now())
  end,
}
