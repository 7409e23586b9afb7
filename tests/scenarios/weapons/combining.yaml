# A plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: Movesets combine, and each target is struck once
ruleset: weapons
map: |
  ..b.
  H.ac
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [lunge, sweep, long, cleave, heavy]}]
  b: dummy
  a: dummy
  c: dummy
steps:
  - H: move east
  # Heavy makes each blow 6, and the lunge 18.
  - expect: {a: {hp: 12}, b: {hp: 24}, c: {hp: 24}, H: {next_turn: 1350}}
---
name: A moveset works straight on an actor
ruleset: weapons
map: Hab
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]
    abilities: [long, heavy]
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 24}, b: {hp: 24}}
---
name: A stowed weapon's movesets do nothing
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: club, damage: 1d1, weight: 3}, spear]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 30}}
