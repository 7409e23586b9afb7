-- A swap takes as long as an attack with the incoming weapon. Even a free one waits for the actor's turn, so it
-- never cuts short the recovery of a blow.

---@param action Action
---@return boolean
local function swaps_weapon(action)
  return action.by:is("swap") and action.item:is("weapon")
end

return {
  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    if swaps_weapon(action) and self.owner:stat("swap_cost") == 0 then
      action.free = true
    end
  end,

  ---@param self Entity
  ---@param action Action
  on_recover = function(self, action)
    if swaps_weapon(action) then
      action.weapon = action.item
      pell.world:find("recovery_policy"):call("apply", action)
      action:multiply("recovery", self.owner:stat("swap_cost"))
    end
  end,
}
