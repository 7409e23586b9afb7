name: Defensive Stance adds 3 evasion after a wait or an attack
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [defensive_stance]}
  a: {is: dummy, equip: [dagger], stats: {melee: 3}}
steps:
  - H: wait
  - a: attack H
  - H: attack a
  - a: attack H
  - expect: {H: {hp: 30}}
  - set: {a: {melee: 4}}
  - a: attack H
  - expect: {H: {hp: 25}}
---
name: A step ends the stance until the next action
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [defensive_stance]}
  a: {is: dummy, equip: [dagger], stats: {melee: 3}}
steps:
  - H: move east
  - a: attack H
  - expect: {H: {hp: 25}}
  - H: wait
  - a: attack H
  - expect: {H: {hp: 25}}
---
name: Being pushed ends the stance
ruleset: melee
dice: max
map: a.Hb
actors:
  H: {is: fighter, abilities: [defensive_stance]}
  a: {is: dummy, equip: [dagger], stats: {melee: 3}}
  b: {is: dummy, abilities: [knock_back], equip: [{is: longsword, damage: 1d1}], stats: {melee: 4, strength: 1}}
steps:
  - H: wait
  - b: attack H
  - a: attack H
  - expect: {H: {at: [1, 0], hp: 23}} # 1d2, then 1d5
---
name: In the stance, foes gain nothing by surrounding you
ruleset: melee
dice: max
map: bHa
actors:
  H: {is: fighter, abilities: [defensive_stance]}
  a: {is: dummy, equip: [dagger], stats: {melee: 3}}
  b: dummy
steps:
  - H: wait
  - a: attack H
  - expect: {H: {hp: 30}}
---
name: After a step they do
ruleset: melee
dice: max
map: |
  b.a
  .H.
actors:
  H: {is: fighter, abilities: [defensive_stance]}
  a: {is: dummy, equip: [dagger]}
  b: dummy
steps:
  - H: move north
  - a: attack H
  - expect: {H: {hp: 25}}
---
name: Blocking doubles a shield's dice, and no other armour's, unless you stepped
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [blocking], equip: [round_shield, leather_armor]}
  a: {is: dummy, equip: [greatsword], stats: {melee: 3}}
steps:
  - H: move east
  - a: attack H
  - expect: {H: {hp: 22}} # 15 - 1d3 - 1d4
  - H: wait
  - a: attack H
  - expect: {H: {hp: 17}} # 15 - 2d3 - 1d4
---
name: Blocking rolls a second die
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [blocking], equip: [round_shield]}
  a: {is: dummy, equip: [greatsword], stats: {melee: 3}}
steps:
  - rolls: {protection: [1, 2]}
  - a: attack H
  - expect: {H: {hp: 18}} # 15 - 1 - 2
