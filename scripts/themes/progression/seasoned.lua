-- Makes a foe of a later wave or environment hit harder. Its health is a modifier in the YAML.
return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    strike:multiply("damage", self.params.power)
  end,
}
