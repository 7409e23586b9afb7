name: A large actor blocks all its cells, and is struck at any of them
ruleset: table
dice: max
map: |
  O..
  ...
  ..H
actors: {O: ogre, H: fighter, G: {is: dummy, at: [0, 2]}}
steps:
  - expect:
      board: |
        OO.
        OO.
        G.H
  - G: move north
    refused: Ogre is in the way
  - H: move northwest
  - O: attack H
  - expect: {O: {hp: 28}, H: {hp: 28, at: [2, 2]}}
  - place: {H: [2, 0]}
  - O: move east
  - expect: {H: {hp: 26}, O: {at: [0, 0]}}
---
name: It is out of reach one cell farther off
ruleset: table
map: |
  O..H
  ....
actors: {O: ogre, H: fighter}
steps:
  - H: attack O
    refused: out of reach
  - O: attack H
    refused: out of reach
---
name: An area that covers all of it hits it once
ruleset: table
map: |
  H.O.
  ....
actors: {O: ogre, H: {is: fighter, abilities: [sweep]}}
steps:
  - H: sweep [2, 0]
  - expect: {O: {hp: 25}}
---
name: A push stops when any of its cells would hit something, and says what
ruleset: table
map: |
  HO.....
  .....#.
actors: {O: ogre, H: fighter}
steps:
  - lua: local cells, obstacle = require("core.movement").push(O, pell.cell(1, 0), 9); H.state.push = cells .. " " .. obstacle.name
  - expect: {O: {at: [3, 0]}, H: {state: {push: 2 Wall}}}
---
name: It goes round by the wide way, where a small one takes the narrow
ruleset: table
dice: max
map: |
  O..#..
  ......
  ...#.H
  ...#..
  ......
  ......
actors: {O: {is: ogre, brain: chaser}, H: fighter}
steps:
  - advance: 4.5turns
  - expect: {H: {hp: 30}}
  - advance: 5turns
  - expect: {H: {hp: {max: 28}}}
---
name: It never fits through a door of one cell
ruleset: table
map: |
  O..#...
  ......H
  ...#...
actors: {O: {is: ogre, brain: chaser}, H: fighter}
steps:
  - advance: 10turns
  - expect: {H: {hp: 30}}
---
name: One cell of it in view is enough to see it and to shoot it
ruleset: foggy
map: |
  ..#O.
  H....
actors: {O: ogre, H: {is: fighter, equip: [bow]}}
steps:
  - H: attack O
  - expect: {H: {sees: O}, O: {hp: 27}}
---
name: Its death frees all its cells
ruleset: table
map: |
  O..
  ..H
actors: {O: ogre, H: fighter}
steps:
  - set: {O: {hp: 0}}
  - H: move west
  - expect: {H: {at: [1, 1]}}
---
name: Several large creatures from one entry each have room
ruleset: table
map: |
  O.....
  ......
actors:
  O: {is: ogre, count: 3}
steps:
  - expect: {O: {at: [0, 0]}, O2: {at: [2, 0]}, O3: {at: [4, 0]}}
