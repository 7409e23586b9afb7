-- Every step is a success, so the drill's `grace` sets the pace.
local drills = require("themes.training.drills")

return drills.script({
  ---@param self Entity
  ---@param move Move
  on_moved = function(self, move)
    local every = self.params.sprint_every
    if every > 0 and move.action and move.action.by:is("sprint") then
      self:countdown(every, "sprint")
    end
    drills.judge(self, every == 0 or self:timer("sprint") ~= nil, "not at full speed")
  end,

  show = function(self, view)
    local every, left = self.params.sprint_every, self:timer("sprint") or 0
    if every > 0 then
      view:meter({ label = "Sprint within", value = left, max = every, text = ("%.1fs"):format(left / 1000) })
    end
  end,
})
