-- An attack also strikes whoever stands behind its target.
local teams = require("core.teams")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    local from, to = action:nearest_cells()
    for depth = 1, wield.is_own_attack(self, action) and self.params.depth or 0 do
      local foe = teams.foe_at(action.actor, to + from:toward(to) * depth)
      -- The far one goes first, so that a push leaves room for the near one.
      action:strike(foe, { by = self, role = "secondary", reach = from:distance(to) + depth, first = true })
    end
  end,
}
