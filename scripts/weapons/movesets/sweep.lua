-- An attack on an adjacent foe also strikes the cells to either side of it.
return {
  ---@param self Entity
  ---@param action Action
  on_targets = function(self, action)
    local from, to = action:origin(), action.target.at --[[@as Cell]]
    if from:distance(to) == 1 then
      action:strike_cells(pell.grid.arc(from, to - from, self.params.spread), { by = self })
    end
  end,
}
