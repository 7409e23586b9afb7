return {
  on_moved = function(_, move)
    pell.log("Through {to}.", move)
  end,
}
