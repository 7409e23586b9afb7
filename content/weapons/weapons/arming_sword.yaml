weapon:
  arming_sword:
    extends: sword_type
    description: "{damage}, weight {weight}. Cuts as you step past a foe."
    damage: 1d8
    weight: 3
