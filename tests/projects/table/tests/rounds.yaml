name: The higher roll goes first, and initiative adds to it
ruleset: in_rounds
dice: max
rolls: {initiative: [10, 12, 9]}
map: aHb
actors:
  a: {is: hunter, name: Alf}
  H: {is: fighter, stats: {hp: 2}}
  b: {is: hunter, name: Bea, stats: {initiative: 4}}
steps:
  - advance: 1round
  - expect: {log: Bea hits, not_log: Alf hits} # 9 + 4 beats 12 and 10
---
name: A turn has one action and five steps, in any order, and then it ends
ruleset: in_rounds
dice: max
map: |
  H.........
  ...a......
actors: {H: fighter, a: dummy}
steps:
  - H: go [2, 0]
  - H: attack a
  - H: attack a
    refused: it has no actions left
  - H: go [6, 0]
    refused: out of range
  - expect: {tick: 0, H: {meters: {Movement: 3, Actions: 0}}}
  - save
  - H: go [5, 0]
  - expect: {H: {at: [5, 0], next_turn: 1round}, a: {hp: 28}}
  - H: move west
  - expect: {tick: 1round, log: Round 2, H: {meters: {Movement: 4, Actions: 1}}}
---
name: End turn gives up the rest, and nothing is carried over
ruleset: in_rounds
map: H.....a
actors: {H: fighter, a: dummy}
steps:
  - H: end_turn
  - await: H
  - expect: {tick: 1round, H: {meters: {Movement: 5, Actions: 1}}}
---
name: The cells in range go round a wall
ruleset: in_rounds
map: |
  H#.a
  ....
actors: {H: {is: fighter, stats: {movement: 2}}, a: dummy}
steps:
  - control: H
  - await: H
  - expect: {overlays: {In range: [[0, 1], [1, 1]]}}
---
name: A free action costs no point
ruleset: in_rounds
dice: max
map: Ha
actors: {H: {is: fighter, abilities: [quick_jab]}, a: dummy}
steps:
  - H: quick_jab a
  - H: attack a
  - expect: {tick: 0, a: {hp: 27}}
---
name: A brain walks and attacks in one turn, and no farther than its movement
ruleset: in_rounds
dice: max
map: a.....H......b
actors: {H: fighter, a: hunter, b: hunter}
steps:
  - advance: 999t
  - expect: {a: {at: [5, 0]}, b: {at: [8, 0]}, H: {hp: 28}}
---
name: There is one reaction between turns
ruleset: in_rounds
dice: max
map: aHb
actors: {H: {is: fighter, abilities: [counter], stats: {initiative: 9}}, a: hunter, b: hunter}
steps:
  - advance: 999t
  - expect: {metrics: {damage/player: 2, damage/enemy: 4}}
  - advance: 1round
  - expect: {metrics: {damage/player: 4, damage/enemy: 8}}
---
name: Without rounds, reactions have no limit
ruleset: table
dice: max
map: aHb
actors: {H: {is: fighter, abilities: [counter]}, a: hunter, b: hunter}
steps:
  - advance: 999t
  - expect: {metrics: {damage/player: 4}, H: {not_actions: [go, end_turn]}}
---
name: Two rounds of a status cover two of the target's turns, and are shown as rounds
ruleset: in_rounds
map: H..........a
actors: {H: {is: fighter, stats: {initiative: 30}}, a: hunter}
steps:
  - await: H
  - attach: {a: [slowed]}
  - expect: {a: {badges: Slowed 2 rounds}}
  - until: 1999t
  - expect: {a: {at: [7, 0], badges: Slowed 1 round}} # 11 - 2 × (5 - 3)
  - advance: 1round
  - expect: {a: {at: [2, 0], lacks: slowed}}
---
name: A wind-up of one round lands at the next turn
ruleset: in_rounds
map: Ha
actors: {H: {is: fighter, abilities: [haymaker], stats: {initiative: 30}}, a: dummy}
steps:
  - H: haymaker a
  - until: 999t
  - expect: {a: {hp: 30}}
  - until: 1round
  - expect: {a: {hp: 21}}
---
name: A stun of a round costs one turn, and keeps the place in the order
ruleset: in_rounds
dice: max
map: Ha
actors: {H: {is: fighter, stats: {initiative: 30}}, a: hunter}
steps:
  - await: H
  - attach: {a: [{is: stunned, duration: 1round}]}
  - until: 2999t
  - expect: {H: {hp: 26}} # rounds 2 and 3
---
name: A latecomer acts last in the round
ruleset: in_rounds
dice: max
map: .H.a
actors: {H: fighter, a: dummy}
steps:
  - spawn: {c: {is: hunter, at: [0, 0]}}
  - await: a
  - expect: {H: {hp: 30}}
  - until: 999t
  - expect: {H: {hp: 28}}
---
name: By side, the first team acts together, and ending one turn leaves the others
ruleset: by_side
dice: max
map: aHG
player: [H, G]
actors: {a: hunter, H: fighter, G: fighter}
steps:
  - control: [H, G]
  - H: end_turn
  - G: move east
    refused: off the map
  - expect: {tick: 0, H: {hp: 30, next_turn: 1round}}
  - G: end_turn
  - await: H
  - expect: {tick: 1round, H: {hp: 28}}
---
name: One command walks up to a foe and attacks it, if it is near enough
ruleset: in_rounds
dice: max
map: b......H...a
actors: {H: fighter, a: dummy, b: dummy}
steps:
  - H: go_and_attack b
    refused: out of reach
  - H: go_and_attack a
  - expect: {H: {at: [10, 0], meters: {Movement: 2, Actions: 0}}, a: {hp: 28}}
---
name: Of two walks that are as short, it takes the one that keeps away from a foe
ruleset: in_rounds
map: |
  ...a...
  H.....G
  .......
actors: {H: {is: fighter, abilities: [tracks]}, a: dummy, G: fighter}
steps:
  - H: go [5, 1]
  - expect: {log: "Through [3, 2]", not_log: "Through [3, 1]"}
---
name: A walk to a cell that is taken names who is there
ruleset: in_rounds
map: H.G.a
actors:
  H: fighter
  G: {is: fighter, name: Gil}
  a: dummy
steps:
  - H: go [2, 0]
    refused: Gil is in the way
