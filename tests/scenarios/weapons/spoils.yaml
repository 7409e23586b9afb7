name: A foe drops a generated item where it falls, and the hero can take it
ruleset: {is: weapons, rules: [spoils]}
chance: always
map: Ha.b
actors:
  H: hero
  a: {is: dummy, stats: {max_hp: 1}}
  b: dummy
steps:
  - H: attack a
  - expect: {log: Dummy drops}
  - H: move east
  - H: pick_up
  - expect: {log: Hero picks up}
---
name: A drop can be a cursed piece of a set
ruleset: {is: weapons, rules: [spoils]}
chance: always
map: Ha
actors:
  H: hero
  a: {is: dummy, stats: {max_hp: 1}}
steps:
  - H: attack a
  - expect: {log: ["'s Cursed"]}
---
name: A foe may drop nothing
ruleset: {is: weapons, rules: [spoils]}
chance: never
map: Ha
actors:
  H: hero
  a: {is: dummy, stats: {max_hp: 1}}
steps:
  - H: attack a
  - expect: {a: {has: dead}, not_log: drops}
---
name: The player's side drops nothing
ruleset: {is: weapons, rules: [spoils]}
chance: always
map: Ha
actors:
  H: {is: hero, stats: {max_hp: 1}}
  a: dummy
steps:
  - a: attack H
  - expect: {H: {has: dead}, not_log: drops}
