-- A foe that steps away from you is struck before it goes.
local guard = require("melee.guard")

return {
  -- Last, as a step that is vetoed provokes nothing.
  priority = { on_nearby_move = "last" },

  ---@param self Entity
  ---@param move Move
  on_nearby_move = function(self, move)
    guard.answer(self, move, "inside", "outside")
  end,
}
