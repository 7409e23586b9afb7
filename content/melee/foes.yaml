# The figures are Sil-Q's, with health at the mean of its dice. A monster's blow weighs 2 lb for each of its dice.
actor:
  wolf:
    description: Fast and frail.
    brain: chaser
    unarmed: {is: fists, name: Bite, damage: 2d3, weight: 4}
    protection: 1d4
    stats: {max_hp: 15, melee: 3, evasion: 1, constitution: -2, perception: 4, step_time: 667t}
    look: {glyph: w, color: grey}
  orc_soldier:
    brain: chaser
    unarmed: {is: fists, name: Scimitar, damage: 2d7, weight: 4}
    protection: 2d4
    stats: {max_hp: 20, melee: 3, evasion: 3, perception: 1}
    look: {glyph: o, color: green}
  orc_warrior:
    description: It charges, so do not let it take the last step.
    brain: chaser
    abilities: [charge]
    unarmed: {is: fists, name: Axe, damage: 3d6, weight: 6}
    protection: 2d4
    stats: {max_hp: 22, melee: 3, evasion: 5, perception: 2}
    look: {glyph: O, color: green}
  mountain_troll:
    description: It knocks you back.
    size: large
    brain: chaser
    abilities: [knock_back]
    # 4d5 with its Strength.
    unarmed: {is: fists, name: Club, damage: 4d3, weight: 8}
    protection: 2d4
    stats: {max_hp: 35, melee: 6, evasion: 3, strength: 2, constitution: 3}
    look: {glyph: T, color: orange}
  easterling_warrior:
    description: Well armoured, and well drilled.
    brain: chaser
    unarmed: {is: fists, name: Sword, damage: 2d8, weight: 4}
    protection: 3d4
    stats: {max_hp: 25, melee: 7, evasion: 5, constitution: 1, perception: 3}
    look: {glyph: e, color: red}
  warg:
    description: Fast, and hard to hit.
    brain: chaser
    unarmed: {is: fists, name: Bite, damage: 2d5, weight: 4}
    protection: 1d4
    stats: {max_hp: 25, melee: 12, evasion: 10, constitution: 1, perception: 6, step_time: 667t}
    look: {glyph: W, color: brown}
  barrow_wight:
    description: It takes half of the critical dice.
    tags: [crit_resistant]
    brain: chaser
    unarmed: {is: fists, name: Cold blade, damage: 2d9, weight: 4}
    protection: 3d4
    stats: {max_hp: 10, melee: 13, evasion: 8, constitution: -3, perception: 5}
    look: {glyph: B, color: violet}
  grotesque:
    description: Living stone. It is easy to hit, takes no critical dice, and shrugs off light blows.
    tags: [crit_immune]
    brain: chaser
    unarmed: {is: fists, name: Claws, damage: 3d9, weight: 6}
    protection: 8d4
    stats: {max_hp: 25, melee: 16, evasion: -5, constitution: 1, step_time: 500t}
    look: {glyph: G, color: white}
  sleeper:
    description: An orc soldier that starts asleep.
    extends: orc_soldier
    statuses: [asleep]
