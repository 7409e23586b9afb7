weapon:
  mail_breaker:
    extends: knife_type
    description: "{damage}, weight {weight}. Ignores armour."
    weight: 2
    specials: [ignore_armor]
