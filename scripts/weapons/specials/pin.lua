-- Holds the target where it stands.
local statuses = require("core.statuses")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if wield.is_special(strike) then
      statuses.apply(strike.target, { is = "core.pinned", duration = self.params.duration }, strike.attacker)
    end
  end,
}
