-- A hit carries on into every other adjacent foe.
local space = require("core.space")
local teams = require("core.teams")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    if wield.is_own_attack(self, action) and not action:is("ranged") then
      action.spills = space.around(action.actor, action:origin())
    end
  end,

  ---@param self Entity
  ---@param action Action
  on_follow_up = function(self, action)
    if action:has_hit() and wield.is_own_attack(self, action) and not action:is("ranged") then
      for _, foe in ipairs(teams.foes_near(action.actor, 1)) do
        if not action:has_struck(foe) then
          action:follow_up(foe, { by = self })
        end
      end
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_scale = function(self, strike)
    if strike.by == self then
      strike:multiply("damage", self.params.share)
    end
  end,
}
