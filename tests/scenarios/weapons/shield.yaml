name: A shield lets two blows through after a block, however slowly they come
ruleset: weapons
map: Ha
actors:
  H: {is: hero, equip: [shield]}
  a: {is: dummy, unarmed: {is: fists, damage: 5}}
steps:
  - a: attack H
  - expect: {H: {hp: 80}}
  - advance: 4turns
  - a: attack H
  - advance: 4turns
  - a: attack H
  - expect: {H: {hp: 70}}
  - a: attack H
  - expect: {H: {hp: 70}}
---
name: It is ready for a new fight
ruleset: weapons
map: Ha
actors:
  H: {is: hero, equip: [shield]}
  a: {is: dummy, unarmed: {is: fists, damage: 5}}
steps:
  - a: attack H
  - advance: 11turns
  - a: attack H
  - expect: {H: {hp: 80}}
---
name: Two mauls with shields hurt each other
ruleset: weapons
map: Ha
actors:
  H: {is: hero, brain: fencer, equip: [maul, shield]}
  a: {is: hero, brain: fencer, equip: [maul, shield], team: enemy}
steps:
  - advance: 15turns
  - expect: {H: {hp: {max: 79}}, a: {hp: {max: 79}}}
