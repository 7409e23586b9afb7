local ai = require("core.ai")
local teams = require("core.teams")

---@param actor Entity
---@return Entity?
local function nearest_ally(actor)
  for _, other in ipairs(pell.grid.within(assert(actor.at), 9)) do
    if other ~= actor and not teams.are_foes(actor, other) then
      return other
    end
  end
end

return {
  think = function(self, actor)
    local state = self.state
    state.leader = state.leader or nearest_ally(actor)
    state.is_lost = not state.leader.at
    return ai.approach(actor, state.leader.at) or ai.wait(actor)
  end,
}
