weapon:
  spear:
    description: "{damage}, weight {weight}. Step at a foe two cells away to lunge."
    damage: 1d6
    weight: 4
    movesets: [lunge]
    specials: [force]
    look: {glyph: /}
