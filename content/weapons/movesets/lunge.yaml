moveset:
  lunge:
    description: Step straight at a foe with one free cell between you, and strike for ×{multiplier} damage.
    script: movesets/lunge.lua
    params:
      # Above 2, stepping back and lunging again beats two bumps, against a foe that does not follow.
      multiplier: 3
