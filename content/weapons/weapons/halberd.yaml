weapon:
  halberd:
    extends: polearm_type
    description: "{damage}, weight {weight}. Sweeps three cells at once, given room."
    weight: 6
