# The figures are Sil-Q's. Weights are in pounds.
weapon:
  arm:
    abstract: true
    params: {evasion_bonus: 0}
    modifiers: {evasion: evasion_bonus}
  one_hander:
    abstract: true
    extends: arm
    description: One hand, {damage}, {weight} lb, attack {attack}, evasion {evasion_bonus}.
    grips: [1]
  hand_and_a_half:
    abstract: true
    extends: arm
    description: Either grip, {damage}, {weight} lb, attack {attack}, evasion {evasion_bonus}.
    grips: [1, 2]
  two_hander:
    abstract: true
    extends: arm
    description: Two hands, {damage}, {weight} lb, attack {attack}, evasion {evasion_bonus}.
    grips: [2]

  dagger:
    extends: one_hander
    damage: 1d5
    weight: 0.5
    look: {glyph: "-"}
  shortsword:
    extends: one_hander
    damage: 1d7
    weight: 2
    evasion_bonus: 1
    look: {glyph: "|"}
  longsword:
    extends: one_hander
    damage: 2d5
    weight: 3
    evasion_bonus: 1
    look: {glyph: "|"}
  bastard_sword:
    extends: hand_and_a_half
    damage: 3d3
    weight: 4
    attack: -2
    evasion_bonus: 1
    look: {glyph: "|"}
  greatsword:
    extends: two_hander
    damage: 3d5
    weight: 6
    attack: -2
    evasion_bonus: 1
    look: {glyph: "|"}
  spear:
    extends: hand_and_a_half
    tags: [polearm]
    damage: 1d9
    weight: 3
    look: {glyph: "/"}
  great_spear:
    extends: two_hander
    tags: [polearm]
    damage: 1d13
    weight: 6
    attack: 1
    evasion_bonus: 1
    look: {glyph: "/"}
  glaive:
    extends: two_hander
    tags: [polearm]
    damage: 2d9
    weight: 7
    attack: -1
    evasion_bonus: 1
    look: {glyph: "/"}
  battle_axe:
    extends: hand_and_a_half
    damage: 3d4
    weight: 4.5
    attack: -3
    look: {glyph: "P"}
  great_axe:
    extends: two_hander
    damage: 4d4
    weight: 8
    attack: -4
    look: {glyph: "P"}
  war_hammer:
    extends: hand_and_a_half
    damage: 4d1
    weight: 5
    attack: -2
    look: {glyph: "T"}
