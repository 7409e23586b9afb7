-- A long haft catches on a wall in the arc of its swing.
return {
  ---@param self Entity
  ---@param strike Strike
  on_any_scale = function(self, strike)
    if strike.action and strike.weapon and strike.weapon:is("long_hafted") then
      for _, cell in ipairs(strike.action.cells) do
        if pell.grid.blocked(cell, "wall") then
          return strike:multiply("damage", self.params.multiplier)
        end
      end
    end
  end,
}
