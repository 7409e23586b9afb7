-- Walk into something wooden to cut it down, in the time of one attack.
local space = require("core.space")

return {
  -- Before anything else can take the obstacle for a wall, or the step for a real one.
  priority = { on_intent = "first" },

  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    local actor, heading = action.actor, action:step() and action:heading(1)
    for _, cell in ipairs(heading and space.ahead(actor, heading) or {}) do
      local terrain = pell.grid.terrain(cell)
      if terrain and terrain:is("wooden") and space.adjacent(actor:nearest(cell), cell) then
        action.path, action.cell, action.performer = {}, cell, self
        return action:tag("attack")
      end
    end
  end,

  ---@param self Entity
  ---@param action Action
  perform = function(self, action)
    pell.log("{actor} fells the {name}.", { actor = action.actor, name = pell.grid.terrain(action.cell).name })
    pell.grid.set_terrain(action.cell, self.params.leaves)
    pell.flash({ action.cell }, "brown")
  end,
}
