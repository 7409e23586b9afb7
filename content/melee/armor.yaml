item:
  leather_armor:
    description: Protection {protection}.
    slot: body
    protection: 1d4
    weight: 8
    look: {glyph: "(", color: brown}
  mail_corslet:
    description: Protection {protection}, evasion {evasion_bonus}.
    slot: body
    protection: 2d4
    weight: 25
    params: {evasion_bonus: -3}
    modifiers: {evasion: evasion_bonus}
    look: {glyph: "[", color: grey}
  round_shield:
    description: Protection {protection}. It needs a free hand.
    tags: [shield]
    slot: off_hand
    protection: 1d3
    weight: 5
    look: {glyph: ")"}
