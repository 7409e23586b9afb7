-- Skips the next turn when it comes. Putting the turn off at once would change who goes first on a shared tick,
-- which can hand the lost turn back.
local statuses = require("core.statuses")

---@param self Entity
local function skip(self)
  local actor = self.owner
  if self.exists and actor.ready then
    self:remove()
    actor:delay(self.params.turns * actor:stat("step_time"))
  end
end

return statuses.script({
  priority = { on_turn = "first" },
  on_turn = skip,

  started = function(self)
    pell.log("{owner} loses a turn.", self, "gold")
    -- Its turn may have come already. Deferred, as it may be spending that turn right now.
    pell.defer(function()
      skip(self)
    end)
  end,
})
