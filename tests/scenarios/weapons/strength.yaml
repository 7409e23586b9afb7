name: The bonus is the lesser of weight and Strength
ruleset: weapons
map: HaG
actors:
  H: {is: fighter, stats: {strength: 2}, equip: [{is: spear, damage: 1d1, weight: 5}]}
  G: {is: fighter, stats: {strength: 9}, equip: [{is: spear, damage: 1d1, weight: 5}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 27}}
  - G: move west
  - expect: {a: {hp: 21}, G: {next_turn: 1100}}
---
name: Each point of Strength short adds 15% to recovery
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, equip: [{is: spear, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  # 900 × (1 + 3 × 0.15)
  - expect: {a: {hp: 29}, H: {next_turn: 1305}}
---
name: A weapon type adds its offset to the requirement
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 5}, equip: [war_hammer]}
  a: dummy
steps:
  - H: move east
  # It needs 5 + 1, so 1100 × 1.15.
  - expect: {H: {next_turn: 1265}}
---
name: Two hands multiply Strength by 1.5, rounded down, for bonus and requirement
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, grip: 2, stats: {strength: 3}, equip: [{is: spear, damage: 1d1, weight: 5}]}
  a: dummy
steps:
  - H: move east
  # Strength 4: 1 + 4 damage, and 1100 × 1.15.
  - expect: {a: {hp: 25}, H: {next_turn: 1265}}
  - H: grip
  - H: move east
  # Strength 3: 1 + 3 damage, and 1100 × 1.3 more.
  - expect: {a: {hp: 21}, H: {next_turn: 2695}}
---
name: Weight still caps the bonus in two hands
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, grip: 2, equip: [{is: spear, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: A moveset can need two hands, or one
ruleset: weapons
map: |
  .b
  Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: quarterstaff, damage: 1d1, weight: 3}]}
  b: dummy
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 30}, H: {has: fend}}
  - H: grip
  - H: move east
  - expect: {a: {hp: 22}, b: {hp: 26}, H: {lacks: fend}}
---
name: A weapon inherits its type's damage and pattern
ruleset: weapons
dice: max
map: |
  a.
  H.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [silver_sword]}
  a: dummy
steps:
  - H: move east
  # A sword's 1d6 and Slash: 6 + 4.
  - expect: {a: {hp: 20}}
---
name: A club is 1d4 and weight 3, and a mace 1d6 and weight 5
ruleset: weapons
dice: max
map: HaG
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [club]}
  G: {is: fighter, stats: {strength: 10}, equip: [mace]}
  a: dummy
steps:
  - H: move east
  - G: move west
  # 4 + 3 and 6 + 5.
  - expect: {a: {hp: 12}, H: {next_turn: 900}, G: {next_turn: 1100}}
---
name: A stiletto rolls 1d10, and a mail breaker 1d8
ruleset: weapons
dice: max
map: |
  Ha
  Gb
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [stiletto]}
  G: {is: fighter, stats: {strength: 10}, equip: [mail_breaker]}
  a: dummy
  b: dummy
steps:
  - H: move east
  - G: move east
  - expect: {a: {hp: 22}, b: {hp: 20}} # (10 + 1) × 0.75, rounded down; 8 + 2
