name: With two foes beside it the bear rears up, and hits whoever stays
ruleset: tactics
dice: max
map: |
  .HB.G
  .....
actors: {H: {is: fighter, stats: {initiative: -30}}, G: {is: fighter, stats: {initiative: -30}}, B: cave_bear}
steps:
  - H: move west
  - until: 1round
  - expect: {H: {hp: 30}, log: Cave bear hits Fighter with Rear up for 18} # 3 × 6
---
name: With one foe beside it the bear uses its claws
ruleset: tactics
dice: max
map: |
  HB.
  ...
actors: {H: fighter, B: cave_bear}
steps:
  - until: 999t
  - expect: {H: {hp: 19}, not_log: winds up} # 30 - (8 + 3)
