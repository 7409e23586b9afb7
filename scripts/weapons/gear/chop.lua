-- Walk into something wooden to cut it down, in the time of one attack.
local space = require("core.space")

return {
  -- Before anything else can take the obstacle for a wall, or the step for a real one.
  priority = { on_intent = "first" },

  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    local cell = action:step()
    local terrain = cell and pell.grid.terrain(cell)
    if terrain and terrain:is("wooden") and space.adjacent(action.actor.at, cell) then
      action.path, action.cell, action.performer = {}, cell, self
      action:tag("attack")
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
