item:
  plate:
    description: Armour {rating}.
    slot: body
    weight: 8
    params: {rating: 2}
    modifiers: {armor: rating}
    look: {glyph: "[", color: blue}
