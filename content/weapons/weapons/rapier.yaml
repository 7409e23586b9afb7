weapon:
  rapier:
    extends: sword_type
    description: "{damage}, weight {weight}. Lunge in, feint out, and slip away when hit."
    damage: 1d4
    weight: 2
    size: small
    to_hit: 2
    movesets: [lunge, feint_retreat]
    specials: [evasion]
