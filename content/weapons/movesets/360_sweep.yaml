moveset:
  360_sweep:
    description: An attack strikes every cell around you, clockwise from its target.
    script: movesets/360_sweep.lua
