name: Without a link there is no way through, and with one a brain comes
ruleset: table
dice: max
map: H..#..a
actors: {H: fighter, a: hunter}
steps:
  - advance: 9turns
  - expect: {H: {hp: 30}}
  - spawn: {p: {is: portal, at: [5, 0], to: [1, 0]}}
  - save
  - advance: 4turns
  - expect: {a: {at: [1, 0]}, H: {hp: {max: 28}}}
---
name: A one-way link has no way back, and goes with its entity
ruleset: table
map: H#.
actors: {H: fighter, p: {is: portal, at: [0, 0], to: [2, 0], one_way: true}}
steps:
  - H: use_link
  - H: use_link
    refused: no link here
  - place: {H: [0, 0]}
  - remove: p
  - H: use_link
    refused: no link here
---
name: A brain takes a link when it is shorter, and not when it is longer
ruleset: table
map: a..........H...b.
actors:
  H: fighter
  a: hunter
  b: hunter
  p: {is: portal, at: [1, 0], to: [10, 0]}
  q: {is: portal, at: [16, 0], to: [5, 0]}
steps:
  - advance: 1.5turns
  - expect: {a: {at: [10, 0]}, b: {at: [13, 0]}}
---
name: In rounds, a walk goes through a link for one step
ruleset: in_rounds
map: H<##<..a
actors: {H: fighter, a: dummy, "<": stairs}
steps:
  - H: go [6, 0]
  - expect: {H: {at: [6, 0], meters: {Movement: 1}}}
---
name: Somebody on the far end does not close a link
ruleset: table
map: H#a.
actors: {H: fighter, a: dummy, p: {is: portal, at: [0, 0], to: [2, 0]}}
steps:
  - H: use_link
  - expect: {H: {at: [3, 0]}}
---
name: The searching brains follow links too
ruleset: table
map: a.<#<.H
actors: {H: fighter, a: {is: dummy, brain: tactician}, "<": stairs}
steps:
  - advance: 5turns
  - expect: {H: {hp: {max: 29}}}
---
name: A large creature enters a link by any cell, and comes out where it fits
ruleset: table
map: |
  O.#..
  ..#..
actors:
  O: ogre
  p: {is: portal, at: [1, 1], to: [4, 1]}
steps:
  - O: use_link
  - expect: {O: {at: [3, 0]}}
---
name: It cannot come out where there is no room for it
ruleset: table
map: |
  O.#.
  ..#.
actors:
  O: ogre
  p: {is: portal, at: [1, 1], to: [3, 1]}
steps:
  - O: use_link
    refused: off the map
---
name: It comes out beside somebody who is in the way of any of its cells
ruleset: table
map: |
  O.#.a..
  ..#....
actors:
  O: ogre
  a: dummy
  p: {is: portal, at: [0, 0], to: [4, 1]}
steps:
  - O: use_link
  - expect: {O: {at: [5, 0]}}
---
name: Its brain finds a link that only its far corner can cover
ruleset: table
dice: max
map: |
  O...#....H
  ....#.....
actors:
  O: {is: ogre, brain: chaser}
  H: fighter
  p: {is: portal, at: [3, 1], to: [5, 1]}
steps:
  - advance: 8turns
  - expect: {H: {hp: {max: 29}}}
