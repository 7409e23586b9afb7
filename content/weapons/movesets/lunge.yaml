moveset:
  lunge:
    description: Step straight at a foe with one free cell between you, and strike for ×{multiplier} damage.
    script: movesets/lunge.lua
    params:
      multiplier: 3
