# Faults that other grid games shipped. H deals 1 + min(3, 10) = 4 and recovers in 900 ticks.
name: An attack round a corner is refused at no cost, however it is given
ruleset: weapons
map: |
  H#
  .a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], sp: 3}]}
  a: dummy
steps:
  - H: move southeast
    refused: wall
  - H: attack a
    refused: wall
  - H: special southeast
    refused: wall
  - expect: {H: {next_turn: 0, spear: {sp: 3}}, a: {hp: 30}}
---
name: A brain cannot attack round a corner either
ruleset: weapons
map: |
  H#
  .a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}], brain: chaser}
  a: dummy
steps:
  - advance: 500t
  - expect: {H: {at: [0, 1]}, a: {hp: 30}}
---
name: There is one measure of distance, so reach is mutual
ruleset: weapons
map: |
  H..
  ...
  ..a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], reach: 2}]}
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], reach: 2}]}
steps:
  - H: attack a
  - a: attack H
  - expect: {H: {hp: 26}, a: {hp: 26}}
---
name: Extra targets are filtered as the first is
ruleset: weapons
map: HaF
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [long]}]}
  a: dummy
  F: fighter
steps:
  - H: move east
  - expect: {a: {hp: 26}, F: {hp: 30}}
---
name: A target that is out of reach by its turn is not struck
ruleset: weapons
map: |
  ..b
  .Ha
  ..c
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [sweep]}]}
  a:
    is: dummy
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [knockback]}]
    abilities: [riposte]
  b: dummy
  c: dummy
steps:
  - H: move east
  - expect: {H: {at: [0, 1]}, a: {hp: 26}, b: {hp: 30}, c: {hp: 30}}
