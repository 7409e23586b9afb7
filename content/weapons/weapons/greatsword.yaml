weapon:
  greatsword:
    extends: sword_type
    description: "{damage}, weight {weight}. Strikes everything around you."
    damage: 2d8
    weight: 8
    size: large
    strength_offset: 1
    movesets: [360_sweep]
