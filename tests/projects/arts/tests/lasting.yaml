name: The tactician gives a new dose of poison when the last runs out, and attacks in between
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [venom], stats: {max_hp: 200}}
  a: {is: brute, stats: {max_hp: 200}}
steps:
  - advance: 11500t
  # Doses at 0 and 6 s, which hurt on each of 11 seconds, and a blow on each of the other 10 turns.
  - expect: {a: {hp: 107}} # 200 - 11 × 3 - 10 × 6
---
name: The tactician attacks in place of a poison that is worth less than one blow
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [venom], unarmed: {is: fists, damage: 30}, stats: {max_hp: 200}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 7500t
  - expect: {a: {hp: 160}} # 400 - 8 × 30
---
name: The tactician takes a buff again when it runs out, and not before
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [rage], stats: {max_hp: 400}}
  a: {is: brute, stats: {max_hp: 900}}
steps:
  - advance: 35500t
  # Rage at 0, 12 and 24 s, and a double blow on each of the other 33 turns.
  - expect: {a: {hp: 504}} # 900 - 33 × 12
