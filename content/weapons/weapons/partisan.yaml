weapon:
  partisan:
    extends: spear_type
    description: "{damage}, weight {weight}. Runs through two foes in a row."
    weight: 5
    movesets: [long]
