moveset:
  light:
    description: Every blow deals only ×{multiplier} damage, but recovery is ×{recovery_multiplier}.
    script: movesets/light.lua
    tags: [heft]
    params:
      multiplier: 0.75
      recovery_multiplier: 0.75
