name: A polearm gains 2 attack
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [spear]}
  a: {is: dummy, stats: {evasion: 1}}
steps:
  - H: attack a
  - expect: {a: {hp: 21}}
  - set: {a: {evasion: 2}}
  - H: attack a
  - expect: {a: {hp: 21}}
---
name: A sword gains nothing, and cannot be set
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [longsword]}
  a: dummy
steps:
  - H: wait
  - a: move west
  - expect: {not_log: Polearm Mastery}
  - expect: {not_log: misses}
  - H: attack a
  - expect: {a: {hp: 30}}
---
name: A set polearm strikes each foe that steps up, for no time
ruleset: melee
dice: max
map: b.H.a
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [spear]}
  a: dummy
  b: dummy
steps:
  - H: wait
  - a: move west
  - b: move east
  - expect: {a: {hp: 21, at: [3, 0]}, b: {hp: 21}, H: {next_turn: 1000}}
---
name: The set can be spent by its first blow
ruleset: melee
dice: max
map: b.H.a
actors:
  H: {is: fighter, abilities: [{is: polearm_mastery, first_only: true}], equip: [spear]}
  a: dummy
  b: dummy
steps:
  - H: wait
  - a: move west
  - b: move east
  - expect: {a: {hp: 21}, b: {hp: 30}}
---
name: It is not set before a wait
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [spear]}
  a: dummy
steps:
  - a: move west
  - expect: {a: {hp: 30}}
---
name: The next action ends the set
ruleset: melee
dice: max
map: bH.a
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [spear]}
  a: dummy
  b: dummy
steps:
  - H: wait
  - H: attack b
  - a: move west
  - expect: {a: {hp: 30}}
---
name: Friends, and foes already adjacent, are not struck
ruleset: melee
dice: max
map: |
  F.Ha
  ....
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [spear]}
  F: fighter
  a: dummy
steps:
  - H: wait
  - F: move east
  - a: move south
  - expect: {F: {hp: 30}, a: {hp: 30}}
---
name: A foe pushed into reach is not struck
ruleset: melee
dice: max
map: Fa.H
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [spear]}
  F: {is: fighter, abilities: [knock_back], equip: [longsword], stats: {melee: 1, strength: 1}}
  a: dummy
steps:
  - H: wait
  - F: attack a
  - expect: {a: {at: [2, 0], hp: 18}}
---
name: It does not strike through its target
ruleset: melee
dice: max
map: Hab
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [spear]}
  a: dummy
  b: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 21}, b: {hp: 30}}
---
name: A brain sets its polearm for a foe two cells away
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [spear], brain: chaser}
  a: {is: dummy, brain: chaser}
steps:
  - advance: 500t
  - expect: {H: {at: [0, 0]}, a: {at: [1, 0], hp: 21}}
