-- Every attack has a wind-up.
return {
  ---@param self Entity
  ---@param action Action
  on_choose_targets = function(self, action)
    action:add("wind_up", self.params.delay)
  end,
}
