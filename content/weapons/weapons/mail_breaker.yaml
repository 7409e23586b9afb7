weapon:
  mail_breaker:
    extends: knife_type
    description: "{damage}, weight {weight}. Ignores armour."
    damage: 1d8
    weight: 2
    specials: [ignore_armor]
