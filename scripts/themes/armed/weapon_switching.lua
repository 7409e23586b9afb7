-- A swap takes as long as an attack with the incoming weapon. Even a free one waits for the actor's turn, so it
-- never cuts short the recovery of a blow.
return {
  ---@param self Entity
  ---@param action Action
  on_recover = function(self, action)
    if action.by:is("swap") and action.item:is("weapon") then
      local cost = self.owner:stat("swap_cost")
      action.weapon, action.free = action.item, cost == 0
      pell.world:find("recovery_policy"):call("apply", action)
      action:multiply("recovery", cost)
    end
  end,
}
