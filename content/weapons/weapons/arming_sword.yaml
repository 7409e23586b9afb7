weapon:
  arming_sword:
    extends: sword_type
    description: "{damage}, weight {weight}. Cuts as you step past a foe."
    weight: 3
