# A type hands its damage, pattern, size and Strength offset down to the weapons that extend it.
weapon:
  forged:
    abstract: true
    description: "{damage}, weight {weight}."
    size: medium
    movesets: [standard]
  knife_type:
    abstract: true
    extends: forged
    damage: 1d6
    size: small
    strength_offset: -1
    look: {glyph: "'", color: white}
  sword_type:
    abstract: true
    extends: forged
    damage: 1d6
    movesets: [slash]
    look: {glyph: "|", color: white}
  axe_type:
    abstract: true
    extends: forged
    damage: 1d6
    abilities: [chop]
    look: {glyph: "7", color: orange}
  spear_type:
    abstract: true
    extends: forged
    tags: [polearm]
    damage: 1d8
    look: {glyph: /}
  polearm_type:
    abstract: true
    extends: forged
    tags: [polearm, long_hafted]
    damage: 1d8
    size: large
    movesets: [sweep]
    look: {glyph: P}
  club_type:
    abstract: true
    extends: forged
    damage: 1d4
    specials: [stun]
    look: {glyph: "!", color: brown}
  hammer_type:
    abstract: true
    extends: forged
    damage: 2d4
    strength_offset: 1
    look: {glyph: T, color: grey}
  bow_type:
    abstract: true
    extends: forged
    tags: [ranged]
    damage: 1d4
    size: small
    strength_offset: 1
    min_reach: 2
    movesets: [range]
    look: {glyph: ")", color: teal}
