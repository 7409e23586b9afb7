name: A chaser walks up and attacks
ruleset: weapons
map: H..a
actors:
  H: fighter
  a: {is: dummy, unarmed: {is: fists, damage: 4d1}, brain: chaser}
steps:
  - advance: 2500t
  - expect: {a: {at: [1, 0]}, H: {hp: 26}}
---
name: A chaser waits while no foe is within its sight
ruleset: weapons
map: H..a
actors:
  H: fighter
  a: {is: dummy, brain: {is: chaser, sight: 2}}
steps:
  - advance: 5turns
  - expect: {a: {at: [3, 0]}}
---
name: A chaser goes round a wall, and cuts no corner
ruleset: weapons
map: |
  H#a
  .#.
  ...
actors:
  H: fighter
  a: {is: dummy, unarmed: {is: fists, damage: 4d1}, brain: chaser}
steps:
  # Two down, two across and one up, and then a blow.
  - advance: 5500t
  - expect: {a: {at: [0, 1]}, H: {hp: 26}}
---
name: A chaser with no way to its foe waits
ruleset: weapons
map: "H#a."
actors:
  H: fighter
  a: {is: dummy, brain: chaser}
steps:
  - advance: 5turns
  - expect: {a: {at: [2, 0]}, H: {hp: 30}}
---
name: A chaser queues behind an ally in a corridor, and takes its place
ruleset: weapons
map: Ha.b
actors:
  H: fighter
  a: dummy
  b: {is: dummy, unarmed: {is: fists, damage: 4d1}, brain: chaser}
steps:
  - advance: 3500t
  - expect: {b: {at: [2, 0]}, a: {hp: 30}}
  - set: {a: {hp: 0}}
  - advance: 2turns
  - expect: {b: {at: [1, 0]}, H: {hp: 26}}
---
name: A chaser goes round an ally where there is room
ruleset: weapons
map: |
  Hab
  ...
actors:
  H: fighter
  a: dummy
  b: {is: dummy, unarmed: {is: fists, damage: 4d1}, brain: chaser}
steps:
  - advance: 1500t
  - expect: {b: {at: [1, 1]}, H: {hp: 26}}
---
name: A chaser attacks the foe that it can touch before one across a corner
ruleset: weapons
map: |
  F#.
  .a.
  ..H
actors:
  H: fighter
  F: fighter
  a: {is: dummy, unarmed: {is: fists, damage: 4d1}, brain: chaser}
steps:
  - advance: 500t
  - expect: {H: {hp: 26}, F: {hp: 30}}
---
name: A chaser off the grid does nothing
ruleset: weapons
map: H
actors:
  H: fighter
  a: {is: dummy, brain: chaser, at: null}
steps:
  - advance: 3turns
  - expect: {H: {hp: 30}, a: {at: null}}
