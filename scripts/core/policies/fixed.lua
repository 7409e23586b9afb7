-- Every attack takes the same time.
return {
  ---@param self Entity
  ---@param action Action
  apply = function(self, action)
    action:set("recovery", self.params.time)
  end,
}
