weapon:
  war_hammer:
    extends: hammer_type
    description: "{damage}, weight {weight}. Its special throws a foe back."
    weight: 5
    specials: [force]
