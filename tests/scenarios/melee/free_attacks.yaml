name: Zone of Control strikes a foe that steps between two cells beside you, for no time
ruleset: melee
dice: max
map: |
  Ha
  ..
actors:
  H: {is: fighter, abilities: [zone_of_control], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: wait
  - a: move south
  - expect: {a: {hp: 20, at: [1, 1]}, H: {next_turn: 1000}}
---
name: It has no limit in a turn
ruleset: melee
dice: max
map: |
  bHa
  ...
actors:
  H: {is: fighter, abilities: [zone_of_control], equip: [longsword], stats: {melee: 1}}
  a: dummy
  b: dummy
steps:
  - a: move south
  - b: move south
  - expect: {a: {hp: 20}, b: {hp: 20}, tick: 0}
---
name: It ignores coming, going and friends
ruleset: melee
dice: max
map: |
  FH.a
  ....
actors:
  H: {is: fighter, abilities: [zone_of_control], equip: [longsword], stats: {melee: 1}}
  a: dummy
  F: fighter
steps:
  - a: move west
  - a: move east
  - F: move south
  - expect: {a: {hp: 30}, F: {hp: 30}}
---
name: A kill stops the step
ruleset: melee
dice: max
map: |
  Ha
  ..
actors:
  H: {is: fighter, abilities: [zone_of_control], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
steps:
  - a: move south
  - expect: {a: {at: null}, outcome: player}
---
name: Knock Back stops the step, and the foe pays for the step and loses a turn
ruleset: melee
dice: max
map: |
  Ha.
  ...
actors:
  H: {is: fighter, abilities: [zone_of_control, knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: dummy
steps:
  - a: move south
  - expect: {a: {at: [2, 0], hp: 18}}
  - a: wait
  - expect: {tick: 2000}
---
name: A foe knocked away by one guard is not struck by the next
ruleset: melee
dice: max
map: |
  Ha.
  ..F
actors:
  H: {is: fighter, abilities: [zone_of_control, knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  F: {is: fighter, abilities: [zone_of_control], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - a: move south
  - expect: {a: {at: [2, 0], hp: 18}}
---
name: A foe knocked through a friend's zone is not struck
ruleset: melee
dice: max
map: |
  Ha.
  .F.
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  F: {is: fighter, abilities: [zone_of_control], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {at: [2, 0], hp: 18}}
---
name: Opportunist strikes a foe that steps away
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [opportunist], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - a: move east
  - expect: {a: {hp: 20, at: [2, 0]}}
---
name: Opportunist ignores a foe that comes or stays
ruleset: melee
dice: max
map: |
  H.a
  ...
actors:
  H: {is: fighter, abilities: [opportunist], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - a: move west
  - a: move south
  - expect: {a: {hp: 30}}
---
name: A foe that you knock back gives no opportunity
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [opportunist, knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {at: [2, 0], hp: 18}} # one 2d6
---
name: Opportunist never knocks back
ruleset: melee
dice: max
map: |
  Ha.
  ...
actors:
  H: {is: fighter, abilities: [opportunist, knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: dummy
steps:
  - a: move southeast
  - expect: {a: {at: [2, 1], hp: 18, lacks: lost_turn}}
---
name: A free attack provokes no other
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [opportunist], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, abilities: [riposte], equip: [dagger], stats: {melee: 5}}
steps:
  - a: move east
  - expect: {a: {hp: 20}, H: {hp: 30}}
