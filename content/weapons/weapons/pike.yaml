weapon:
  pike:
    extends: spear_type
    description: "{damage}, weight {weight}. Strikes only at {reach} cells, over whoever is between, and fends off."
    damage: 1d10
    weight: 6
    size: large
    reach: 2
    min_reach: 2
    movesets: [fend]
