-- Hit and run: he darts in, lands a few blows, and gets clear. Only a foe who stands still can hit him.
local ai = require("core.ai")
local strikes = require("core.strikes")

local script = ai.brain(function(self, actor, foe)
  local state = self.state
  if (state.retreats or 0) > 0 then
    state.retreats = state.retreats - 1
    local away = foe.at:toward(actor.at --[[@as Cell]])
    if actor:try("sprint", { direction = away }) or ai.retreat(actor, foe.at) then
      return true
    end
  end
  if not ai.attack(actor, foe) then
    return ai.approach(actor, foe.at)
  end
  state.blows = (state.blows or 0) + 1
  if state.blows >= self.params.blows then
    state.blows, state.retreats = 0, self.params.retreats
  end
  return true
end)

---@param move string
---@return boolean
function script.punishes(_, move)
  return move == "chase"
end

---@param self Entity
---@param strike Strike
function script.on_defend(self, strike)
  local moved_at = strike.attacker.state.moved_at
  local is_off_balance = moved_at and pell.now() - moved_at < self.params.slips_for
  if is_off_balance and strike:is("melee") and strikes.can_react(self.owner) then
    strike:cancel("he slips a foe who chases him")
  end
end

return script
