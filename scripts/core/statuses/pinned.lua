-- No moving of its own accord. It can still be pushed.
local statuses = require("core.statuses")

return statuses.script({
  started = function(self)
    pell.log("{owner} is pinned.", self, "orange")
  end,

  ---@param move Move
  on_can_move = function(_, move)
    if move.kind ~= "forced" then
      move:cancel("it is pinned")
    end
  end,
})
