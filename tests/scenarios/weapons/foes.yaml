name: An ogre's blow lands after its wind-up, sweeps, and knocks back
ruleset: weapons
dice: min
map: |
  .....
  ..Ha.
  ..G..
actors:
  a: {is: ogre, brain: null}
  H: fighter
  G: fighter
steps:
  - a: move west
  - advance: 1499t
  - expect: {H: {hp: 30}}
  - advance: 2t
  # 2d4 at its least, and 6.
  - expect: {H: {hp: 22, at: [1, 1]}, G: {hp: 22}}
---
name: A step away dodges a wind-up
ruleset: weapons
map: "..Ha"
actors:
  a: {is: ogre, brain: null}
  H: fighter
steps:
  - a: move west
  - H: move west
  - advance: 3turns
  - expect: {H: {hp: 30}}
---
name: An archer backs off before it shoots
ruleset: weapons
dice: max
map: Ha....
actors:
  a: archer
  H: fighter
steps:
  - advance: 2500t
  # Two steps of 1200 ticks, and then 1d4.
  - expect: {a: {at: [3, 0]}, H: {hp: 26}}
---
name: A wind-up whose weapon has broken strikes nobody
ruleset: weapons
map: Ha
actors:
  a:
    is: dummy
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], stats: {durability: 1}}]
    abilities: [ponderous, riposte]
  H: fighter
steps:
  - a: move west
  - H: move east
  - advance: 3turns
  # The riposte alone.
  - expect: {H: {hp: 26}, a: {lacks: spear}}
