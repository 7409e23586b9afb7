-- Foes of the player's team leave generated items where they fall.
local teams = require("core.teams")

return {
  ---@param self Entity
  ---@param death Damage
  on_any_died = function(self, death)
    local is_foe = death.target:is("actor") and teams.true_team(death.target) ~= "player"
    if is_foe and death.at and pell.chance("loot", self.params.chance) then
      local item = pell.world:find("generator"):call("generate", self.params.tables)
      item:place(death.at)
      pell.log("{foe} drops {item}.", { foe = death.target, item = item }, "gold")
    end
  end,
}
