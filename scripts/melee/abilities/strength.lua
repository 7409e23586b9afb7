-- The point of Strength is a modifier in the YAML. This shows where it comes from.
return {
  ---@param self Entity
  ---@param view View
  display = function(self, view)
    view:badge({ label = pell.format("{name} +{bonus}", self.params), detail = self.description, color = "gold" })
  end,
}
