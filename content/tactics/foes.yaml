actor:
  bandit:
    description: One of the band.
    brain: {is: chaser, sight: 9}
    unarmed: hatchet
    abilities: [parting_blow]
    stats: {max_hp: 18, melee: 8, evasion: 2, strength: 2}
    look: {glyph: b, color: red}
  slinger:
    description: Keeps away, and throws stones.
    brain: {is: skirmisher, sight: 9, distance: 4}
    unarmed: sling
    stats: {max_hp: 12, melee: 6, dexterity: 1, initiative: 2}
    look: {glyph: s, color: orange}
  cave_bear:
    name: Cave bear
    description: The band's beast. It is too big for a narrow door, and too wild to charm.
    footprint: [2, 2]
    size: large
    resist: [mind]
    brain: {is: chaser, sight: 9}
    unarmed: claws
    abilities: [rear_up]
    stats: {max_hp: 70, melee: 9, strength: 3, movement: 4, initiative: -2}
    look: {glyph: B, color: brown}

weapon:
  hatchet: {damage: 1d6+strength}
  sling: {tags: [ranged], damage: 1d4+dexterity, reach: 6}
  claws: {damage: 2d4+strength}

ability:
  rear_up:
    name: Rear up
    description: After {wind_up}, crash down on every adjacent foe for {damage}.
    script: rear_up.lua
    action: {}
    damage: 4d6dl1
    wind_up: 1round
    cooldown: 4rounds
