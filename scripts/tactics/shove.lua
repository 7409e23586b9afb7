-- Pushes an actor away. If something stops it, that hurts it, and any actor that it ran into.
local actions = require("core.actions")
local damage = require("core.damage")
local movement = require("core.movement")
local space = require("core.space")

return actions.script({
  plan = function(_, action)
    return (action.target == action.actor or not space.touch(action.actor, action.target)) and "it is out of reach"
      or nil
  end,

  perform = function(self, action)
    local from, to = action:nearest_cells()
    local _, obstacle = movement.push(action.target, from:toward(to), self.params.distance, action.actor)
    if obstacle then
      local amount = pell.roll("damage", self.params.impact)
      for _, victim in ipairs({ action.target, obstacle:is("actor") and obstacle or nil }) do
        damage.deal(victim, amount, { source = action.actor, by = self })
      end
    end
  end,
})
