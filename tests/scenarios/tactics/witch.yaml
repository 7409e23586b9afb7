name: A fireball burns everyone in its area once, friends too
ruleset: tactics
dice: max
map: |
  W..B..a
  ..R....
actors: {W: witch, R: ranger, B: {is: cave_bear, stats: {initiative: -30, max_hp: 60}}, a: dummy}
steps:
  - W: fireball [3, 0]
  - expect: {B: {hp: 44}, R: {hp: 8}, W: {hp: 20}, a: {hp: 30}} # 6 + 6 + 4 each
---
name: Resistance halves it, and a wall refuses it
ruleset: tactics
dice: max
map: W.a#.
actors: {W: witch, a: {is: dummy, resist: [fire]}}
steps:
  - W: fireball [4, 0]
    refused: out of sight
  - W: fireball [2, 0]
  - expect: {a: {hp: 22}}
---
name: A charmed bandit fights its friends for two rounds
ruleset: tactics
dice: max
map: W..ba
actors: {W: {is: witch, stats: {initiative: 30}}, b: bandit, a: dummy}
steps:
  - W: charm b
  - until: 1999t
  - expect: {a: {hp: 14}, W: {hp: 20}, outcome: null} # 30 - 2 × (6 + 2)
  - advance: 1round
  - expect: {a: {hp: 14}, W: {hp: 12}}
---
name: The bear cannot be charmed, and nor can a friend
ruleset: tactics
dice: max
map: |
  WR.B.
  .....
actors: {W: {is: witch, stats: {initiative: 30}}, R: ranger, B: cave_bear}
steps:
  - W: charm R
    refused: no foe
  - W: charm B
  - expect: {B: {lacks: charmed}, log: shrugs it off}
