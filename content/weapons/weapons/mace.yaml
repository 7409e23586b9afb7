weapon:
  mace:
    description: "{damage}, weight {weight}. Its special stuns."
    damage: 1d6
    weight: 5
    specials: [stun]
    look: {glyph: "!"}
