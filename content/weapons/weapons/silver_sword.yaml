weapon:
  silver_sword:
    extends: sword_type
    description: "{damage}, weight {weight}. Slays the undead."
    weight: 4
    specials: [slaying]
