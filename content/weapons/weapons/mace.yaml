weapon:
  mace:
    extends: club_type
    description: "{damage}, weight {weight}. Its special stuns."
    damage: 1d6
    weight: 5
