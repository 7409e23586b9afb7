-- A position is better the nearer each box is to a mark.
return {
  worth = function()
    local steps = 0
    for _, box in ipairs(pell.entities("box")) do
      for _, cell in ipairs(pell.grid.flood(box.at, {})) do
        if pell.grid.terrain(cell):is("mark") then
          steps = steps + box.at:distance(cell)
          break
        end
      end
    end
    return -steps
  end,
}
