weapon:
  longsword:
    extends: sword_type
    description: "{damage}, weight {weight}. Cuts as you step past a foe, and sweeps when you stand."
    damage: 1d8
    weight: 5
    movesets+: [sweep]
