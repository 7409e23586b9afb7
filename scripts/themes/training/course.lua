-- Runs from flag to flag, round the obstacles.
local drills = require("themes.training.drills")
local places = require("themes.environments.places")

---@param from Cell
---@param to Cell
---@return number
local function steps_between(from, to)
  local path = pell.grid.path(from, to, { blocked_by = "wall", corners = "wall" })
  return path and #path or math.huge
end

return drills.script({
  validate = function(definition)
    places.require_marks(definition, "H12")
  end,

  started = function(self, marks)
    local flags = {}
    while marks[tostring(#flags + 1)] do
      flags[#flags + 1] = marks[tostring(#flags + 1)][1]
    end
    self.state.flags, self.state.next = flags, 1
  end,

  ---@param self Entity
  ---@param move Move
  on_moved = function(self, move)
    local state, params = self.state, self.params
    local flag = state.flags[state.next]
    local is_nearer = steps_between(move.to, flag) < steps_between(move.from, flag)
    if move.to == flag then
      state.next = state.next % #state.flags + 1
    end
    if move.to == flag or is_nearer and not params.timed then
      drills.succeed(self)
    elseif params.perfect and not is_nearer then
      drills.fail(self, "a wasted step")
    end
  end,

  show = function(self, view)
    view:overlay({ cells = { self.state.flags[self.state.next] }, color = "gold", glyph = "!", label = "Next flag" })
  end,
})
