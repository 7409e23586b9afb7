name: Strength above Constitution drives the foe back a cell, and it loses a turn
ruleset: melee
dice: max
map: Ha..
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {at: [2, 0], hp: 18}}
  - a: wait
  - expect: {tick: 1000}
---
name: A tied check moves nobody and costs no turn
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: {is: dummy, stats: {constitution: 1}}
steps:
  - H: attack a
  - a: wait
  - expect: {a: {at: [1, 0]}, tick: 0}
---
name: Each point counts twice in the check
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - rolls: {knock_back: [4, 6, 5, 6]}
  - H: attack a
  - expect: {a: {at: [1, 0]}} # 4 + 2 ties 6
  - H: attack a
  - expect: {a: {at: [2, 0]}}
---
name: Weight limits the Strength that counts
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 9}}
  a: {is: dummy, stats: {constitution: 3}}
steps:
  - H: attack a
  - expect: {a: {at: [1, 0]}}
---
name: Two hands add 2 beyond that limit
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [knock_back], equip: [greatsword], stats: {melee: 3, strength: 9}}
  a: {is: dummy, stats: {max_hp: 100, constitution: 8}}
steps:
  - H: attack a
  - expect: {a: {at: [1, 0]}} # 6 + 2 ties 8
  - set: {a: {constitution: 7}}
  - H: attack a
  - expect: {a: {at: [2, 0]}}
---
name: Charge's Strength counts
ruleset: melee
dice: max
map: H.a.
actors:
  H: {is: fighter, abilities: [knock_back, charge], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {constitution: 2}}
steps:
  - H: move east
  - H: attack a
  - expect: {a: {at: [3, 0]}}
---
name: A hit for no damage still knocks back
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: {is: dummy, protection: 9d4}
steps:
  - H: attack a
  - expect: {a: {at: [2, 0], hp: 30}}
---
name: A miss does not
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: {is: dummy, stats: {evasion: 1}}
steps:
  - H: attack a
  - expect: {a: {at: [1, 0]}}
---
name: With a body behind it, the foe goes diagonally back
ruleset: melee
dice: max
map: |
  ..b
  Hab
  ...
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: dummy
  b: dummy
steps:
  - H: attack a
  - expect: {a: {at: [2, 2]}}
---
name: A wall behind it closes both diagonals, and it loses nothing more
ruleset: melee
dice: max
map: |
  ...
  Ha#
  ...
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: dummy
steps:
  - H: attack a
  - a: wait
  - expect: {a: {at: [1, 1], hp: 18}, tick: 0}
---
name: The attacker acts twice before its victim acts again
ruleset: melee
dice: max
map: Ha..
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: {is: dummy, equip: [dagger], stats: {melee: 1}, brain: chaser}
steps:
  - H: attack a
  - H: wait
  - expect: {a: {at: [2, 0]}}
  - await: H
  - expect: {a: {at: [1, 0]}, H: {hp: 30}}
---
name: Being woken and knocked back by one blow costs one turn
ruleset: melee
dice: max
map: Ha.
actors:
  H: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: {is: dummy, statuses: [asleep]}
steps:
  - H: attack a
  - a: wait
  - expect: {a: {at: [2, 0]}, tick: 1000}
