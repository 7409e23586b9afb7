-- A share of the hit, with all its multipliers, splashes the foes around the target.
local ammo = require("themes.ranged.ammo")
local damage = require("core.damage")
local space = require("core.space")
local statuses = require("core.statuses")
local teams = require("core.teams")

return ammo.script({
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if strike.ammo ~= self then
      return
    end
    local target = strike.target
    local cells = space.area(target.large and (target.at or strike.hurt.at) or strike.at, self.params.radius, target)
    pell.flash(cells, "orange")
    for _, foe in ipairs(teams.foes_in(self.owner, cells)) do
      if foe ~= target then
        statuses.apply(foe, "core.in_combat")
        damage.deal(foe, strike:get("damage") * self.params.splash, { source = self.owner, by = self })
      end
    end
  end,
})
