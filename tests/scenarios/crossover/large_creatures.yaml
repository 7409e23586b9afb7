# The shipped abilities, with a 2 × 2 creature on one side.
name: A large wielder lunges by any of its cells, and not at a foe that it only passes
ruleset: weapons
map: |
  H....
  ...a.
  .....
  .b...
actors:
  H: {is: fighter, footprint: [2, 2], equip: [{is: spear, damage: 2}], stats: {strength: 0}}
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 24}, b: {hp: 30}} # 2 × 3
---
name: A large wielder feints away from a foe on its far side
ruleset: weapons
map: |
  .H..
  ...a
actors:
  H: {is: fighter, footprint: [2, 2], equip: [{is: club, movesets: [feint_retreat], damage: 2}], stats: {strength: 0}}
  a: dummy
steps:
  - H: move west
  - expect: {a: {hp: 29}} # 2 × 0.5
  - H: move east
  - expect: {a: {hp: 29}}
---
name: A large wielder slashes only a foe that is beside it before and after
ruleset: weapons
map: |
  H...
  ....
  ..a.
  ..b.
actors:
  H: {is: fighter, footprint: [2, 2], equip: [{is: club, movesets: [slash], damage: 2}], stats: {strength: 0}}
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 28}, b: {hp: 30}}
---
name: A large wielder sweeps all twelve cells around it
ruleset: weapons
map: |
  a..b.
  .H...
  .....
  c..de
actors:
  H: {is: fighter, footprint: [2, 2], equip: [{is: club, movesets: [360_sweep], damage: 2}], stats: {strength: 0}}
  a: dummy
  b: dummy
  c: dummy
  d: dummy
  e: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 28}, b: {hp: 28}, c: {hp: 28}, d: {hp: 28}, e: {hp: 30}}
---
name: Its narrower sweep follows its edge
ruleset: weapons
map: |
  ...d
  .H.a
  ...b
  ...c
actors:
  H: {is: fighter, footprint: [2, 2], equip: [{is: club, movesets: [sweep], damage: 2}], stats: {strength: 0}}
  a: dummy
  b: dummy
  c: dummy
  d: dummy
steps:
  - H: attack b
  - expect: {a: {hp: 28}, b: {hp: 28}, c: {hp: 28}, d: {hp: 30}}
---
name: A brain with a pike finds room to strike a large foe
ruleset: weapons
dice: max
map: |
  a....
  ..H..
  .....
actors:
  H: {is: fighter, brain: chaser, equip: [pike]}
  a: {is: dummy, footprint: [2, 2], stats: {max_hp: 1000}}
steps:
  - advance: 4turns
  - expect: {a: {hp: {max: 999}}}
---
name: A blast spreads from all of a large target
ruleset: themes
chance: never
map: |
  H.a.bc
  ......
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, footprint: [2, 2], stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
  c: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use blast a
  - expect: {a: {hp: 910}, b: {hp: 910}, c: {hp: 1000}}
---
name: So does an explosive shot, even one that kills
ruleset: themes
chance: never
map: |
  H.....a.bc
  ..........
actors:
  H: {is: fighter, theme: ranged, ammo: explosive, stats: {dexterity: 20}}
  a: {is: dummy, footprint: [2, 2], stats: {max_hp: 1}}
  b: {is: dummy, stats: {max_hp: 1000}}
  c: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {has: dead}, b: {hp: 967}, c: {hp: 1000}} # half of 30 × 1.5 × 1.5
---
name: A nova spreads from all of a large caster
ruleset: themes
chance: never
map: |
  H..ab
  .....
actors:
  H: {is: fighter, theme: energy, footprint: [2, 2]}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use nova
  - expect: {a: {hp: 850}, b: {hp: 1000}}
---
name: A large foe of a wave comes in where it fits
ruleset: {is: weapons, rules+: [{is: waves, gates: [[3, 1]], waves: [[{is: dummy, name: Ogre, footprint: [2, 2]}]]}]}
dice: max
player: H
map: |
  Ha..
  ....
actors:
  H: fighter
  a: {is: dummy, stats: {max_hp: 1}}
steps:
  - H: attack a
  - advance: 3turns
  - expect: {log: Wave 2, outcome: null}
