name: A step goes one cell, diagonally too, and takes the step time
ruleset: weapons
map: |
  H.
  ..
actors:
  H: {is: fighter, stats: {step_time: 0.4s}}
steps:
  - H: move southeast
  - expect: {H: {at: [1, 1], next_turn: 400}}
  - H: wait
  - expect: {H: {next_turn: 800}}
---
name: A wall, an ally, a corner and the map's edge each refuse a step for free
ruleset: weapons
map: |
  H#
  F.
actors:
  H: fighter
  F: fighter
steps:
  - H: move east
    refused: Wall is in the way
  - H: move south
    refused: is in the way
  - H: move southeast
    refused: a corner
  - H: move north
    refused: off the map
  - expect: {H: {at: [0, 0], next_turn: 0}, F: {hp: 30}}
---
name: Bodies do not close a diagonal
ruleset: weapons
map: |
  Ha
  b.
actors:
  H: fighter
  a: dummy
  b: dummy
steps:
  - H: move southeast
  - expect: {H: {at: [1, 1]}}
---
name: A dash goes two cells in the time of one, and then cools down
ruleset: weapons
map: H....
actors:
  H: {is: fighter, abilities: [dash]}
steps:
  - H: dash east
  - expect: {H: {at: [2, 0], next_turn: 1000}}
  - H: dash east
    refused: ready in 4s
---
name: A dash that cannot go all the way is refused
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, abilities: [dash]}
  a: dummy
steps:
  - H: dash east
    refused: in the way
  - expect: {H: {at: [0, 0], dash: {timers: {cooldown: null}}}}
---
name: An actor touches its neighbour, and not one that was removed in an earlier step
ruleset: weapons
map: Ha
actors: {H: fighter, a: dummy}
steps:
  - lua: 'H.state.other = a; assert(require("core.space").touch(H, a))'
  - lua: a:remove()
  - lua: 'assert(not require("core.space").touch(H, H.state.other))'
  - expect: {count: {dummy: 0}}
