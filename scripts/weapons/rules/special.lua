-- Ctrl and a direction: a bump that carries the weapon's special, and spends its special points.
local actions = require("core.actions")
local space = require("core.space")
local teams = require("core.teams")

return actions.script({
  plan = function(_, action)
    local special = action.weapon and action.weapon:find("bump")
    if not special then
      return "the weapon has no special"
    end
    action.pool, action.payer, action.blow = "sp", action.weapon, { by = special }
    action:set("cost", special.params.cost)
    action.target = teams.foe_at(action.actor, action:origin() + action.direction)
  end,

  ---After the cost, which is the better reason to give when both apply.
  ---@param self Entity
  ---@param action Action
  on_check = function(self, action)
    if action.by == self and not action.target then
      action:cancel("there is no foe there")
    end
  end,

  ---Stowed weapons hear nothing, so their points are cleared from here.
  ---@param self Entity
  on_combat_ended = function(self)
    for _, weapon in ipairs(self.owner:all("weapon")) do
      weapon:set_stat("sp", 0)
    end
  end,

  ---@param tactic Event
  on_tactic = function(_, tactic)
    local actor, foe = tactic.actor, tactic.foe
    if actor:find("bump") and space.adjacent(actor.at, foe.at) then
      actor:try("special", { direction = foe.at - actor.at })
    end
  end,
})
