-- Plans a move each way and takes the one that strikes the most, so it uses any moveset without knowing of it.
local ai = require("core.ai")
local plan = require("core.plan")
local space = require("core.space")

---@param self Entity
---@param actor Entity
---@return boolean
local function best_move(self, actor)
  local move = actor:find("core.move") --[[@as Entity]]
  local best, best_score = nil, 0
  for _, direction in ipairs(pell.directions) do
    local action = plan.make(move, { actor = actor, phase = "run", direction = direction })
    local score = action and action.blows[1] and #action.blows + #action.path * self.params.footwork or 0
    if score > best_score then
      best, best_score = direction, score
    end
  end
  return best ~= nil and actor:try("move", { direction = best })
end

return ai.brain(function(self, actor, foe)
  local distance = space.distance(actor, foe)
  return ai.use_tactics(actor, foe)
    or (distance <= 2 and best_move(self, actor))
    or ai.attack(actor, foe)
    or ai.engage(actor, foe)
    or (distance == 1 and ai.retreat(actor, foe.at))
end)
