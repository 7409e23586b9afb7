-- Hurts whoever lands a melee blow.
local damage = require("core.damage")

return {
  ---@param self Entity
  ---@param hurt Damage
  on_damaged = function(self, hurt)
    if hurt.strike and hurt.strike:is("melee") then
      damage.deal(hurt.strike.attacker, self.params.amount, { source = self.owner, by = self, tags = { "pure" } })
    end
  end,
}
