-- Better aim with a polearm. Waiting sets it, so that a foe who steps up is struck on arrival.
local equipment = require("core.equipment")
local footing = require("melee.footing")
local guard = require("melee.guard")
local space = require("core.space")

---@param self Entity
---@return boolean
local function holds_polearm(self)
  local weapon = equipment.weapon(self.owner)
  return weapon ~= nil and weapon:is("polearm")
end

---@param self Entity
---@return boolean
local function is_set(self)
  local since = footing.waiting_since(self.owner)
  return since ~= nil and since ~= self.state.spent and holds_polearm(self)
end

return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike:is("polearm") and strike:is("melee") then
      strike:add("attack", self.params.attack)
    end
  end,

  ---@param self Entity
  ---@param move Move
  on_nearby_moved = function(self, move)
    if is_set(self) and guard.answer(self, move, "outside", "inside") and self.params.first_only then
      self.state.spent = footing.waiting_since(self.owner)
    end
  end,

  -- Never twice running, or two who both know this would wait for ever.
  ---@param self Entity
  ---@param tactic Event
  on_tactic = function(self, tactic)
    local actor = self.owner
    local is_closing = space.distance(actor, tactic.foe) == 2
    if is_closing and holds_polearm(self) and not footing.waiting_since(actor) then
      actor:try("wait")
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    if is_set(self) and self.owner:has("alert") then
      view:badge({ label = "Set to receive", detail = self.description, glyph = "^", color = "violet" })
    end
  end,
}
