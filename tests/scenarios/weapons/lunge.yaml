# Unless a test says otherwise, a plain blow deals 1 + min(3, 10) = 4 and takes 600 + 3 × 100 = 900 ticks.
name: A lunge triples damage
ruleset: weapons
map: |
  #####
  #H.a#
  #####
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}]}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - H: move east
  # The step's 1000 ticks are longer than the attack's 900.
  - expect: {H: {at: [2, 1], next_turn: 1000}, a: {hp: 88}}
---
name: Armour comes off after a lunge has multiplied the roll and the Strength bonus
ruleset: weapons
rolls: {damage: [4]}
map: H.a
actors:
  H: {is: fighter, stats: {strength: 6}, equip: [spear]}
  a: {is: dummy, stats: {armor: 2}}
steps:
  - H: move east
  # (4 + 4) × 3 − 2 = 22
  - expect: {a: {hp: 8}}
---
name: A lunge works on a diagonal
ruleset: weapons
map: |
  H..
  ...
  ..a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move southeast
  - expect: {H: {at: [1, 1]}, a: {hp: 18}}
---
name: There is no lunge from three cells away, off the line, or in a bump
ruleset: weapons
map: |
  H..a
  ..b.
  c...
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}]}
  a: dummy
  b: dummy
  c: dummy
steps:
  - H: move east
  - expect: {a: {hp: 30}, b: {hp: 30}}
  - H: move southeast
  - expect: {b: {hp: 26}}
---
name: A lunge does not pass a corner
ruleset: weapons
map: |
  H..
  ..#
  ..a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move southeast
  - expect: {H: {at: [1, 1]}, a: {hp: 30}}
---
name: A friend is not lunged at
ruleset: weapons
map: H.F
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}]}
  F: fighter
steps:
  - H: move east
  - expect: {F: {hp: 30}}
---
name: Stepping back and lunging again is allowed
ruleset: weapons
map: ".Ha"
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move west
  - H: move east
  - expect: {a: {hp: 18}}
