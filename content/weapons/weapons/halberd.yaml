weapon:
  halberd:
    extends: polearm_type
    description: "{damage}, weight {weight}. Sweeps three cells at once, given room."
    damage: 1d10
    weight: 6
