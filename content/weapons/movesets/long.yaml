moveset:
  long:
    description: An attack also strikes {depth} cell behind its target. Good for holding a hallway.
    script: movesets/long.lua
    params:
      depth: 1
