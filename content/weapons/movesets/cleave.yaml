moveset:
  cleave:
    description: After a hit, every other foe next to you takes {share} of a blow.
    script: movesets/cleave.lua
    params:
      share: 50%
