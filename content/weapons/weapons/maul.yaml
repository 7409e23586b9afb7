weapon:
  maul:
    description: "{damage}, weight {weight}. Its special throws a foe back."
    damage: 2d6
    weight: 8
    specials: [force]
    look: {glyph: T}
