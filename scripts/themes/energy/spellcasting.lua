-- Cast speed and cooldown reduction, and the spell that stands in for a plain attack.
local cooldowns = require("core.cooldowns")
local space = require("core.space")

---@param action Action
---@param spell Entity
local function cast_instead(action, spell)
  local params = spell.params
  action.by, action.tags, action.pool = spell, params.tags, params.pool
  for _, number in ipairs({ "cost", "cooldown", "wind_up", "recovery" }) do
    action:set(number, params[number] or 0)
  end
  local refusal = cooldowns.refusal(spell)
  if refusal then
    action:cancel(refusal)
  end
end

return {
  priority = { on_intent = "first" },

  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    local actor = self.owner
    local basic = actor:find(self.params.basic)
    if basic and action:is("attack") and (action.by:is("core.attack") or action.by:is("core.move")) then
      cast_instead(action, basic)
    end
    if action:is("spell") then
      action:multiply("recovery", 1 / actor:stat("cast_speed"))
      action:multiply("cooldown", 1 - actor:stat("cooldown_reduction"))
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local actor = self.owner
    local basic = actor:find(self.params.basic)
    if basic and actor == view.player and actor.at then
      view:overlay({
        cells = space.area(actor.at, basic.params.range, actor),
        color = "violet",
        label = basic.name .. " range",
      })
    end
  end,
}
