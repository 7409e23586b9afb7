name: The extra blow alone loses 3 Strength, and takes no time
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [swift_strikes], equip: [longsword], stats: {melee: 4}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 16}, H: {next_turn: 1000}} # 2d5, then 2d2
---
name: The extra blow alone loses 3 attack
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [swift_strikes], equip: [longsword], stats: {melee: 3}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # the second ties
---
name: Both blows can be made to take the penalty
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [{is: swift_strikes, weakens_both: true}], equip: [longsword], stats: {melee: 4}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 22}} # 2d2 twice
---
name: A miss is followed up too
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [swift_strikes], equip: [longsword], stats: {melee: 4}}
  a: dummy
steps:
  - rolls: {hit: [1, 20]}
  - H: attack a
  - expect: {a: {hp: 26}}
---
name: Two hands on the weapon give no extra blow
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [swift_strikes], equip: [spear], stats: {melee: 4}, grip: 2}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 19}} # 1d11
---
name: A shield does not stop it
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [swift_strikes], equip: [longsword, round_shield], stats: {melee: 4}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 16}} # 2d5, then 2d2
---
name: When the first blow kills, the second is not made at anyone
ruleset: melee
dice: max
map: bHa
actors:
  H: {is: fighter, abilities: [swift_strikes], equip: [longsword], stats: {melee: 4}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: dummy
steps:
  - H: attack a
  - expect: {b: {hp: 30}, not_log: Swift Strikes, H: {next_turn: 1000}}
---
name: A kill by either blow gives one Follow-Through at full strength
ruleset: melee
dice: max
map: |
  aHb
  .c.
actors:
  H: {is: fighter, abilities: [swift_strikes, follow_through], equip: [longsword], stats: {melee: 4}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: {is: dummy, stats: {max_hp: 11}}
  c: dummy
steps:
  - H: attack a
  - expect: {c: {hp: 20}}
  - H: attack b
  - expect: {b: {hp: 0}, c: {hp: 10}}
---
name: A foe knocked back escapes the second blow, even within reach
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [swift_strikes, knock_back], equip: [{is: longsword, reach: 2}], stats: {melee: 4, strength: 1}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {at: [2, 0], hp: 18}}
---
name: A free attack is one blow
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [swift_strikes, opportunist], equip: [longsword], stats: {melee: 4}}
  a: dummy
steps:
  - a: move east
  - expect: {a: {hp: 20}}
---
name: A charge helps the first blow only
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [swift_strikes, charge], equip: [longsword], stats: {melee: 4}}
  a: dummy
steps:
  - H: move east
  - H: attack a
  - expect: {a: {hp: 10}} # 2d8, then 2d2
