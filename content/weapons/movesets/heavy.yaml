moveset:
  heavy:
    description: Every blow deals ×{multiplier} damage, and takes ×{recovery_multiplier} as long to recover from.
    script: movesets/heavy.lua
    tags: [heft]
    params:
      multiplier: 1.5
      recovery_multiplier: 1.5
