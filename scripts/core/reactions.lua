-- Answering what happens out of turn, with something other than a strike. For a strike, use `strikes.react`.
local cooldowns = require("core.cooldowns")
local pools = require("core.pools")
local rounds = require("core.rounds")
local strikes = require("core.strikes")

local reactions = {}

---Says whether an ability's owner reacts with it now. It does if it can react, can pay the ability's `cost` and
---`cooldown`, and answers yes. It then pays those, and in rounds a reaction.
---@param ability Entity
---@param question string? without one, it is not asked
---@param values table? for the `{names}` in the question
---@return boolean
function reactions.take(ability, question, values)
  local actor, params = ability.owner, ability.params
  local can_pay = not (params.pool and pools.refusal(actor, params.pool, params.cost or 0))
  if not (can_pay and cooldowns.is_ready(ability) and strikes.can_react(actor)) then
    return false
  elseif question and actor:ask(pell.format(question, values)) ~= "yes" then
    return false
  elseif params.pool then
    pools.add(actor, params.pool, -(params.cost or 0))
  end
  cooldowns.start(ability, params.cooldown or 0)
  rounds.spend(actor, "reactions", 1)
  return true
end

return reactions
