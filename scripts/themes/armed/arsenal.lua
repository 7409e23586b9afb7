-- One blow with each carried weapon that reaches. Each is in hand for its blow, so that its special works.
local actions = require("core.actions")
local equipment = require("core.equipment")
local rack = require("themes.armed.rack")
local space = require("core.space")
local strikes = require("core.strikes")
local teams = require("core.teams")

return actions.script({
  plan = function(self, action)
    if not teams.are_foes(action.actor, action.target) then
      return "there is no foe to attack"
    end
    local refusal, slowest = "it carries no weapon", nil ---@type string?, Entity?
    action.volley = {}
    for _, weapon in ipairs(rack.weapons(action.actor)) do
      local blow = { target = action.target, weapon = weapon, by = self }
      refusal = strikes.refusal(action.actor.at, blow, action)
      if not refusal then
        table.insert(action.volley, blow)
        slowest = slowest and slowest.params.interval >= weapon.params.interval and slowest or weapon
      end
    end
    action.weapon, action.cells = slowest, { action.target.at }
    return not slowest and refusal or nil
  end,

  perform = function(_, action)
    local held = equipment.weapon(action.actor)
    for _, blow in ipairs(action.volley) do
      equipment.arrange(action.actor, blow.weapon)
      action.strikes[#action.strikes + 1] = strikes.make(action.actor, blow, action)
    end
    equipment.arrange(action.actor, held)
  end,

  on_tactic = function(_, tactic)
    if space.distance(tactic.actor, tactic.foe) == 1 then
      tactic.actor:try("arsenal", { target = tactic.foe })
    end
  end,
})
