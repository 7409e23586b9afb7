-- A large weapon is clumsy against a small foe.

---@param self Entity
---@param strike Strike
---@return boolean
local function is_clumsy(self, strike)
  local weapon_size, target_size = strike.weapon and strike.weapon.params.size, strike.target.params.size
  if not weapon_size or (weapon_size == target_size and self.params.gap > 0) then
    return false
  end
  local gap = 0
  for rank, size in ipairs(self.params.sizes) do
    gap = gap + (size == weapon_size and rank or 0) - (size == target_size and rank or 0)
  end
  return gap >= self.params.gap
end

return {
  -- A blow that goes wide does not use up a shield.
  priority = { on_any_defend = "first" },

  ---@param self Entity
  ---@param strike Strike
  on_any_defend = function(self, strike)
    if not is_clumsy(self, strike) then
      return
    elseif not self.params.misses then
      strike:multiply("damage", self.params.multiplier)
    elseif pell.chance("glance", self.params.miss_chance) then
      strike:cancel("it is too small a mark")
    end
  end,
}
