name: A brain takes the foe that is nearer by the way there
ruleset: corner
map: |
  H#g...J
  .#.####
  ...####
actors: {H: fighter, J: fighter, g: {is: dummy, brain: chaser}}
steps:
  - advance: 5turns
  - expect: {H: {hp: 30}, J: {hp: {max: 29}}}
---
name: A brain leaves a foe that is shut in for one that is not
ruleset: corner
map: H#g.......J
actors: {H: fighter, J: fighter, g: {is: dummy, brain: chaser}}
steps:
  - advance: 9turns
  - expect: {J: {hp: {max: 29}}}
---
name: A brain keeps to its foe on a way that leads out of its sight
ruleset: corner
map: |
  g...........
  ###########.
  H...........
actors: {H: fighter, g: {is: dummy, brain: {is: chaser, sight: 3}}}
steps:
  - advance: 25turns
  - expect: {H: {hp: {max: 29}}}
---
name: A brain loses a foe that has gone far off
ruleset: corner
map: g..H........
actors: {H: fighter, g: {is: dummy, brain: {is: chaser, sight: 3}}}
steps:
  - advance: 0s
  - place: {H: [11, 0]}
  - advance: 9turns
  - expect: {g: {at: [1, 0]}}
---
name: A brain goes the long way round an ally who never moves
ruleset: corner
map: |
  .ga.H
  .###.
  .###.
  .###.
  .....
actors: {H: fighter, a: dummy, g: {is: dummy, brain: chaser}}
steps:
  - advance: 20turns
  - expect: {H: {hp: {max: 29}}}
---
name: A barrel is named when it is in the way, and a brain walks round it
ruleset: corner
map: |
  Hb.g
  ....
actors: {H: fighter, b: barrel, g: {is: dummy, brain: chaser}}
steps:
  - H: move east
    refused: Barrel is in the way
  - advance: 4turns
  - expect: {H: {hp: {max: 29}}}
---
name: A brain that is cornered too close for its weapon finds room to strike
ruleset: corner
map: |
  g..
  H..
actors: {H: fighter, g: {is: dummy, brain: chaser, unarmed: {is: fists, reach: 2, min_reach: 2}}}
steps:
  - advance: 3turns
  - expect: {H: {hp: {max: 29}}}
