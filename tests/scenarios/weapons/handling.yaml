# Unless a test says otherwise, a plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: A shield blocks one attack, and is ready again after three turns
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, equip: [spear, shield]}
  a: {is: dummy, stats: {strength: 10}, equip: [{is: club, damage: 1d1, weight: 4}]}
steps:
  - a: move west
  - expect: {H: {hp: 30}}
  - a: move west
  - a: move west
  # The blows at 1000 and 2000 deal 5 each.
  - expect: {H: {hp: 20}}
  - a: move west
  - expect: {tick: 3000, H: {hp: 20}}
---
name: A shield needs a free hand
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, grip: 2, equip: [spear, shield]}
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
steps:
  - a: move west
  - expect: {H: {hp: 26}}
  - H: grip
  - a: move west
  - expect: {H: {hp: 26}}
---
name: A weapon two sizes larger than its target glances
ruleset: weapons
map: aHb
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], size: large}]}
  a: {is: dummy, size: small}
  b: dummy
steps:
  - H: move west
  - H: move east
  - expect: {a: {hp: 27}, b: {hp: 26}}
---
name: A small weapon does not glance off a large foe
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], size: tiny}]}
  a: {is: dummy, size: huge}
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: With `misses`, a glancing blow misses or lands in full
ruleset: {is: weapons, handling: [{is: glancing, misses: true}]}
rolls: {glance: [true, false]}
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], size: large}]}
  a: {is: dummy, size: small}
steps:
  - H: move east
  - expect: {a: {hp: 30}}
  - H: move east
  - expect: {a: {hp: 26}}
---
name: Walls in a long-hafted weapon's arc cost it a quarter, once
ruleset: weapons
map: |
  ####
  .Ha.
  ####
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: halberd, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 27}}
---
name: A wall outside the arc costs nothing
ruleset: weapons
map: |
  ##.
  #Ha
  ##.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: halberd, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: A wall does not hinder a weapon without a long haft
ruleset: weapons
map: |
  ####
  .Ha.
  ####
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: longsword, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: A thrust down a corridor is not hindered
ruleset: weapons
map: |
  #####
  #Hab#
  #####
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: partisan, damage: 1d1, weight: 3}]}
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}}
