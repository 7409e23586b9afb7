-- Armour is taken off damage. A strike's `penetration` is the share of it that does not count.
return {
  ---@param self Entity
  ---@param hurt Damage
  apply = function(self, hurt)
    local armor = hurt.target:stat("armor")
    if armor ~= 0 then
      local penetration = hurt.strike and math.min(1, hurt.strike:get("penetration")) or 0
      hurt:add("amount", -armor * (1 - penetration))
    end
    hurt:set("minimum", self.params.minimum)
  end,
}
