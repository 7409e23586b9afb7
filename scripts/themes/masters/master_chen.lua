-- Flowing: once a chain is under way he is hard to stop, and he is open just after its finisher.
local ai = require("core.ai")
local combos = require("core.combos")
local damage = require("core.damage")
local footwork = require("themes.masters.footwork")
local strikes = require("core.strikes")

---@param actor Entity
---@return integer
local function chain(actor)
  local holder = actor:find("combo_chain")
  return holder and combos.count(holder) or 0
end

local script = ai.brain(function(self, actor, foe)
  if self:timer("rest") then
    return footwork.circle(actor, foe, 1)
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
---@return boolean
local function is_flowing(self)
  return strikes.can_react(self.owner) and chain(self.owner) >= self.params.flow_from
end

---@param self Entity
---@param move string
---@return boolean
function script.punishes(self, move)
  return move == "attack" and is_flowing(self)
end

---@param self Entity
---@param strike Strike
function script.on_defend(self, strike)
  if strike:is("melee") and is_flowing(self) then
    strike:cancel("he flows around it")
    damage.deal(strike.attacker, self.params.throw, { source = self.owner, by = self })
  end
end

---@param self Entity
---@param view View
function script.display(self, view)
  if is_flowing(self) then
    view:overlay({ cells = self.owner:cells(), color = "red", glyph = "", label = "Flowing: do not strike" })
  elseif self:timer("rest") then
    view:overlay({ cells = self.owner:cells(), color = "green", glyph = "", label = "Resting: strike now" })
  end
end

return script
