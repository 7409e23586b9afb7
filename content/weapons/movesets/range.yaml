moveset:
  range:
    description: Attack a foe up to {range} cells away, if you see it and nobody is in between.
    script: movesets/range.lua
    range: 5
