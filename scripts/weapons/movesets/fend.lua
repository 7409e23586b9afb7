-- Stops one foe from stepping up to you, and then needs some of your turns to be ready again.
local space = require("core.space")
local strikes = require("core.strikes")
local teams = require("core.teams")

---@param self Entity
local function count_turn(self)
  local left = self.state.turns_left or 0
  self.state.turns_left = left > 1 and left - 1 or nil
end

return {
  -- A step that is fended off sets off nothing else.
  priority = { on_nearby_move = "first" },

  ---@param self Entity
  ---@param move Move
  on_nearby_move = function(self, move)
    local closes_in = move.kind == "step"
      and space.touch(move.mover, self.owner, move.to)
      and not space.touch(move.mover, self.owner, move.from)
    local is_ready = closes_in and not self.state.turns_left and strikes.can_react(self.owner)
    if is_ready and teams.are_foes(self.owner, move.mover) then
      self.state.turns_left = self.params.turns
      move:cancel("it is fended off")
      pell.log("{owner} fends off {mover}.", { owner = self.owner, mover = move.mover }, "teal")
      pell.float(move.from, "fended", "teal")
    end
  end,

  on_turn_ended = count_turn,

  ---@param self Entity
  ---@param action Action
  on_acted = function(self, action)
    if self.state.turns_left and not (action.free or action.keeps_turn) then
      count_turn(self)
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local left = self.state.turns_left
    local label = pell.format(left and "{name} in {left}" or "{name} ready", { name = self.name, left = left })
    view:badge({ label = label, detail = self.description, color = left and "grey" or "teal" })
  end,
}
