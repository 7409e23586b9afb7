name: A step can be vetoed, and still takes its time
ruleset: rig
map: H.
actors:
  H: {is: fighter, abilities: [veto]}
steps:
  - H: move east
  - expect: {H: {at: [0, 0], next_turn: 1000}}
---
name: A veto of something else lets a step by
ruleset: rig
map: H.
actors:
  H: {is: fighter, abilities: [{is: veto, hears: strike}]}
steps:
  - H: move east
  - expect: {H: {at: [1, 0]}}
---
name: A push goes its distance and costs no time
ruleset: rig
map: Ha...
actors:
  H: {is: fighter, abilities: [meddle]}
  a: dummy
steps:
  - H: meddle push a
  - expect: {a: {at: [3, 0], next_turn: 0}}
---
name: A push stops at a wall, and does no harm
ruleset: rig
map: "Ha.#."
actors:
  H: {is: fighter, abilities: [meddle]}
  a: dummy
steps:
  - H: meddle push a
  - expect: {a: {at: [2, 0], hp: 30}}
---
name: A push can be vetoed
ruleset: rig
map: Ha..
actors:
  H: {is: fighter, abilities: [meddle]}
  a: {is: dummy, abilities: [veto]}
steps:
  - H: meddle push a
  - expect: {a: {at: [1, 0]}, not_log: thrown}
---
name: A push ends where its target dies
ruleset: rig
map: Ha...
actors:
  H: {is: fighter, abilities: [meddle]}
  a: {is: dummy, equip: [sword], abilities: [{is: trigger, hears: moved, whom: mover}]}
steps:
  - H: meddle push a
  - expect: {a: {has: dead}, log: thrown back 1}
---
name: A leap passes over a body, and does not land on one
ruleset: rig
map: Ha.bc
actors:
  H: {is: fighter, abilities: [meddle]}
  a: dummy
  b: dummy
  c: dummy
steps:
  - H: meddle leap H
  - expect: {H: {at: [2, 0]}}
  - H: meddle leap H
  - expect: {H: {at: [2, 0]}}
---
name: The pinned cannot step or leap, and can be pushed
ruleset: rig
map: H..
actors:
  H: {is: fighter, abilities: [meddle], statuses: [pinned]}
steps:
  - H: move east
    refused: pinned
  - H: meddle leap H
  - expect: {H: {at: [0, 0]}}
  - H: meddle push H
  - expect: {H: {at: [2, 0]}}
---
name: A dash that is pushed off its course goes no further
ruleset: rig
map: H.....
actors:
  H: {is: fighter, abilities: [{is: dash, distance: 2}, {is: trigger, hears: moved, does: push, whom: mover}]}
steps:
  # One step and two cells of push. The second step's cell is then just behind.
  - H: dash east
  - expect: {H: {at: [3, 0]}}
---
name: An actor off the grid cannot act, be attacked or be hurt
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [meddle]}
  a: {is: dummy, statuses: [poisoned]}
steps:
  - H: meddle lift a
  - H: attack a
    refused: nobody to attack
  - a: wait
    refused: not on the grid
  - H: meddle push a
  - H: meddle kill a
  - advance: 3turns
  - expect: {a: {at: null, hp: 30, lacks: dead}}
---
name: A move is heard by those within earshot of where it leads, and no farther
ruleset: {is: rig, earshot: 2}
map: H....a
actors:
  H: {is: fighter, abilities: [{is: veto, hears: nearby_move}]}
  a: dummy
steps:
  - a: move west
  - a: move west
  - expect: {a: {at: [3, 0]}}
  - a: move west
  - expect: {a: {at: [3, 0]}}
---
name: The dead hear no move nearby
ruleset: rig
map: H..aF
actors:
  H: {is: fighter, abilities: [{is: veto, hears: nearby_move}]}
  F: fighter
  a: dummy
steps:
  - set: {H: {hp: 0}}
  - a: move west
  - expect: {a: {at: [2, 0]}}
