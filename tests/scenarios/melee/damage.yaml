name: A 3 lb 2d5 sword at Strength 2 and margin 9 rolls 2d7
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 9, strength: 2}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 16}} # 9.4 / (7 + 3) gives no die
---
name: With Finesse the same blow rolls 3d7
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [finesse], equip: [longsword], stats: {melee: 9, strength: 2}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 9}} # 9.4 / (5 + 3) gives one
---
name: The crit divisor is at least 1
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [{is: finesse, crit_base: -20}], equip: [longsword], stats: {melee: 2}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 10}} # 2.4 / 1 gives two dice: 4d5
---
name: A resistant target takes half of the critical dice, rounded down
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 30}}
  a: {is: dummy, tags: [crit_resistant]}
steps:
  - H: attack a
  - expect: {a: {hp: 15}} # 3 dice become 1: 3d5
---
name: An immune target takes no critical dice
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 30}}
  a: {is: dummy, tags: [crit_immune]}
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # 2d5
---
name: A hand-and-a-half weapon gains two sides in both hands only
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [bastard_sword], stats: {melee: 3}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 21}} # 3d3
  - H: grip
  - H: attack a
  - expect: {a: {hp: 6}} # 3d5
---
name: A punch gains a side for every point of Strength
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, stats: {melee: 10, strength: 6}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 23}} # 1d(1 + 6), and 10.4 / (7 + 4) gives no die
---
name: Fists with dice of their own keep them
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, stats: {melee: 1}, unarmed: {is: fists, damage: 2d3}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 24}} # 2d3
---
name: Protection is rolled anew for each hit
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, protection: 2d4}
steps:
  - H: attack a
  - expect: {a: {hp: 28}} # 10 - 8
  - rolls: {protection: [1, 2]}
  - H: attack a
  - expect: {a: {hp: 21}} # 10 - 3
---
name: Protection can stop a hit altogether
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, protection: 3d4}
steps:
  - H: attack a
  - expect: {a: {hp: 30}} # 10 - 12
---
name: Worn pieces and flat armour add up
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, equip: [leather_armor, round_shield], stats: {armor: 1}}
steps:
  - H: attack a
  - expect: {a: {hp: 28}} # 10 - 4 - 3 - 1
---
name: A shield does nothing while both hands are on the weapon
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, equip: [great_axe, round_shield]}
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # 2d5
---
name: The troll's blow is 4d5
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, stats: {evasion: 5}}
  a: {is: mountain_troll, brain: null}
steps:
  - a: attack H
  - expect: {H: {hp: 10}}
