-- Strikes a foe that steps out of reach.
local space = require("core.space")
local strikes = require("core.strikes")

return {
  ---@param self Entity
  ---@param move Move
  on_nearby_move = function(self, move)
    local mover = move.mover
    if move.kind == "step" and space.touch(mover, self.owner) and not space.touch(mover, self.owner, move.to) then
      strikes.react(self, mover)
    end
  end,
}
