ability:
  set_piece:
    description: With {pieces} pieces of the same hero's set in use, its weapon holds {bonus} more SP.
    script: loot/set_piece.lua
    params: {set: nobody, pieces: 2, bonus: 1}
