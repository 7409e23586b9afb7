name: Each target is struck, as often as it is named
ruleset: table
map: H.abc
actors: {H: {is: fighter, abilities: [three_darts]}, a: dummy, b: dummy, c: dummy}
steps:
  - H: three_darts c a c
  - expect: {a: {hp: 29}, b: {hp: 30}, c: {hp: 28}}
  - H: three_darts a b
  - expect: {a: {hp: 28}, b: {hp: 29}, c: {hp: 28}}
---
name: One bad target refuses the whole command
ruleset: table
map: HaG
actors: {H: {is: fighter, abilities: [three_darts]}, a: dummy, G: fighter}
steps:
  - H: three_darts a G
    refused: no foe
  - lua: assert(not H:try("three_darts", { targets = { a } }))
  - expect: {a: {hp: 30}}
---
name: A repeat goes on without a target that has died, and ends with the last
ruleset: table
map: aHb
actors:
  H: {is: fighter, abilities: [three_darts, echo]}
  a: {is: dummy, stats: {max_hp: 1}}
  b: {is: dummy, stats: {max_hp: 4}}
steps:
  - H: three_darts a b
  - expect: {a: {has: dead}, b: {hp: 1}} # one dart, and then both
  - H: three_darts b b
  - expect: {b: {has: dead}}
