name: Each unaware foe takes one more die, from its first blow only
ruleset: melee
dice: max
map: aHb
actors:
  H: {is: fighter, abilities: [opening_strike], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, statuses: [asleep]}
  b: {is: dummy, statuses: [unwary]}
steps:
  - H: attack a
  - H: attack b
  - expect: {a: {hp: 15}, b: {hp: 15}} # 3d5
  - H: attack a
  - expect: {a: {hp: 5}} # 2d5
---
name: An alert foe takes none
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [opening_strike], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # 2d5
---
name: A miss spends the opening
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [opening_strike], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, statuses: [unwary]}
steps:
  - rolls: {hit: [1, 20]}
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 20}}
---
name: Follow-Through opens on a second sleeper
ruleset: melee
dice: max
map: bHa
actors:
  H: {is: fighter, abilities: [opening_strike, follow_through], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: {is: dummy, statuses: [asleep]}
steps:
  - H: attack a
  - expect: {b: {hp: 15}}
---
name: Swift Strikes' second blow finds the foe alert
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [opening_strike, swift_strikes], equip: [longsword], stats: {melee: 4}}
  a: {is: dummy, statuses: [asleep]}
steps:
  - H: attack a
  - expect: {a: {hp: 11}} # 3d5, then 2d2
