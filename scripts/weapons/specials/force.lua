-- Throws the target straight back.
local movement = require("core.movement")
local space = require("core.space")
local teams = require("core.teams")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    if not wield.is_special(strike) then
      return
    end
    movement.push(strike.target, strike.direction, self.params.distance, strike.attacker)
    for _, foe in ipairs(self.params.all_adjacent and teams.foes_near(strike.attacker, 1, strike.from) or {}) do
      local near = foe:nearest(strike.from)
      if foe ~= strike.target and space.adjacent(strike.from, near) then
        movement.push(foe, near - strike.from, self.params.distance, strike.attacker)
      end
    end
  end,
}
