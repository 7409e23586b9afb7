-- A two-handed blow that adds Strength to its damage, and costs the next turn, hit or miss.
local actions = require("core.actions")
local hands = require("melee.hands")
local statuses = require("core.statuses")

return actions.script({
  plan = function(_, action)
    return hands.on(action.actor, action.weapon) < 2 and "it needs both hands on a melee weapon" or nil
  end,

  ---@param self Entity
  ---@param strike Strike
  on_scale = function(self, strike)
    if strike.by == self then
      strike:add("damage", self.params.per_strength * strike:get("strength"))
    end
  end,

  ---@param self Entity
  ---@param action Action
  on_acted = function(self, action)
    if action.by == self then
      statuses.apply(self.owner, { is = "core.lost_turn", turns = self.params.turns })
    end
  end,
})
