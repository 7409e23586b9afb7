weapon:
  maul:
    extends: hammer_type
    description: "{damage}, weight {weight}. Slow and crushing. Every hit drives a foe back."
    damage: 2d6
    weight: 8
    size: large
    movesets: [heavy]
    specials: [knockback]
