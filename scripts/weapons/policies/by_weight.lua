-- A heavier weapon takes longer to bring back.
return {
  ---@param self Entity
  ---@param action Action
  apply = function(self, action)
    local weight = action.weapon and action.weapon.params.weight or 0
    action:set("recovery", self.params.base + self.params.per_weight * weight)
  end,
}
