moveset:
  scythe_arc:
    description: An attack strikes {cells} of the cells around you, going clockwise.
    script: movesets/scythe_arc.lua
    params:
      cells: 5
      # In cells clockwise of the target. With -2, the arc is centred on it.
      start: 0
