weapon:
  club:
    extends: club_type
    description: "{damage}, weight {weight}. Its special stuns."
    weight: 3
