-- The puzzle is solved when every box is on a mark.
return {
  on_any_pushed = function()
    for _, box in ipairs(pell.entities("box")) do
      if not pell.grid.terrain(box.at):is("mark") then
        return
      end
    end
    pell.finish("solved")
  end,
}
