-- Burns everyone in an area, each once, with one roll.
local actions = require("core.actions")
local damage = require("core.damage")
local space = require("core.space")
local teams = require("core.teams")

return actions.script({
  plan = function(self, action)
    action.cells = space.area(action.cell, self.params.radius)
    return space.spell_refusal(action.actor, action.cell, self.params.range)
  end,

  perform = function(self, action)
    local amount = pell.roll("damage", self.params.damage)
    for _, victim in ipairs(teams.actors_in(action.cells)) do
      damage.deal(victim, amount, { source = action.actor, by = self, tags = self.params.tags })
    end
  end,
})
