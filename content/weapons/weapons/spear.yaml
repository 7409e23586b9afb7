weapon:
  spear:
    extends: spear_type
    description: "{damage}, weight {weight}. Step at a foe two cells away to lunge. Fends off and pins."
    damage: 1d6
    weight: 4
    movesets: [lunge, fend]
    specials: [pin]
