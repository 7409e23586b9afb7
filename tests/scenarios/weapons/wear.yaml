# Unless a test says otherwise, a plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: Each tier of quality adds 10% damage and durability, and takes 5% off recovery
ruleset: weapons
map: HaG
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 6d1, weight: 4, quality: 3}]}
  G: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 6d1, weight: 4, quality: -1}]}
  a: dummy
steps:
  - H: move east
  # From 10 damage, 1000 ticks and 800 durability.
  - expect: {a: {hp: 17}, H: {next_turn: 850, spear: {max_durability: 1040}}}
  - G: move west
  - expect: {a: {hp: 8}, G: {next_turn: 1050, spear: {max_durability: 720}}}
---
name: A hit costs one durability, and one more for each ten damage
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  # 200 × 3, less 2 for a lunge of 12.
  - expect: {H: {spear: {durability: 598}}}
  - H: move east
  - expect: {H: {spear: {durability: 597}}}
---
name: A blocked blow costs no durability
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
  a: {is: dummy, equip: [shield]}
steps:
  - H: move east
  - expect: {H: {spear: {durability: 600}}}
---
name: A warning comes at a fifth of full durability
ruleset: weapons
map: Ha
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], stats: {durability: 122}}]
  a: dummy
steps:
  - H: move east
  - expect: {not_log: close to breaking}
  - H: move east
  - expect: {log: close to breaking}
---
name: A weapon breaks after its action, and the next one comes to hand
ruleset: weapons
map: |
  .b
  Ha
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [sweep], stats: {durability: 1}}, club]
  b: dummy
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}, H: {lacks: spear, has: club, next_turn: 900}, log: Spear breaks}
---
name: A natural weapon never wears, and nor does a weightless one
ruleset: weapons
map: HaG
actors:
  H: {is: fighter, unarmed: {is: fists, weight: 1}}
  G: {is: fighter, equip: [{is: spear, weight: 0}]}
  a: dummy
steps:
  - H: move east
  - G: move west
  - expect: {H: {fists: {durability: 200}}, G: {has: spear}}
