weapon:
  halberd:
    description: "{damage}, weight {weight}. Sweeps three cells at once."
    damage: 1d8
    weight: 6
    movesets: [sweep]
    look: {glyph: P}
