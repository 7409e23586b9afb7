-- Flowing: once a chain is under way he is hard to stop, and he is open just after its finisher.
local ai = require("core.ai")
local combos = require("core.combos")
local strikes = require("core.strikes")

---@param actor Entity
---@return integer
local function chain(actor)
  local holder = actor:find("combo_chain")
  return holder and combos.count(holder) or 0
end

---Takes one step round the foe, staying beside it.
---@param actor Entity
---@param foe Entity
---@return boolean
local function circle(actor, foe)
  local side = foe.at:toward(actor.at --[[@as Cell]]):rotate(1)
  return (actor:try("move", { direction = foe.at + side - actor.at }))
end

local script = ai.brain(function(self, actor, foe)
  if self:timer("rest") then
    return circle(actor, foe)
  end
  local before = chain(actor)
  if not ai.attack(actor, foe) then
    return ai.approach(actor, foe.at)
  elseif before > 0 and chain(actor) == 0 then
    self:countdown(self.params.rest, "rest")
  end
  return true
end)

---@param self Entity
---@param strike Strike
function script.on_defend(self, strike)
  if strike:is("melee") and strikes.can_react(self.owner) and chain(self.owner) >= self.params.flow_from then
    strike:cancel("he flows around it")
  end
end

return script
