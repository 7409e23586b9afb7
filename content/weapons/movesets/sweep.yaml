moveset:
  sweep:
    description: An attack also strikes {spread} cell to either side of its target.
    script: movesets/sweep.lua
    params:
      spread: 1
