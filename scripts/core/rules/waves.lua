-- Brings in the next wave each time the player's team has cleared the field.
local space = require("core.space")

return {
  -- Not `validate`, which does not see the fields that a scenario gives.
  ---@param self Entity
  created = function(self)
    if self.params.waves[1] and not self.params.gates[1] then
      error("the waves have nowhere to come in; give them `gates`, as in `gates: [[1, 1]]`", 0)
    end
  end,

  ---@param self Entity
  ---@param victory Event
  on_any_victory = function(self, victory)
    if victory.team == "player" and self.params.waves[(self.state.called or 0) + 1] then
      victory:cancel("another wave is coming")
      if not self:timer("call_wave") then
        pell.log("The gates rattle.", nil, "orange")
        self:after(self.params.pause, "call_wave")
      end
    end
  end,

  ---@param self Entity
  call_wave = function(self)
    if pell.outcome() then
      return
    end
    local gates, called = self.params.gates, (self.state.called or 0) + 1
    self.state.called = called
    pell.log("Wave {number} comes in.", { number = called + 1 }, "orange")
    for index, newcomer in ipairs(self.params.waves[called] or {}) do
      local cell = space.free_cell_near(gates[(index + called) % #gates + 1], space.footprint_of(newcomer))
      if cell then
        pell.spawn(newcomer, cell)
        pell.flash({ cell }, "orange")
      end
    end
    -- If no foe came in, there will be no death to end the wave.
    pell.emit("roll_call")
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    if view.player then
      local label = ("Wave %d of %d"):format((self.state.called or 0) + 1, #self.params.waves + 1)
      view:badge({ entity = view.player, label = label, color = "orange" })
    end
  end,
}
