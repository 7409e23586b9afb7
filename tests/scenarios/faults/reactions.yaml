# Faults that other grid games shipped. H deals 1 + min(3, 10) = 4 and recovers in 900 ticks.
name: A counter is not countered
ruleset: weapons
map: Ha
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]
    abilities: [riposte]
  a:
    is: dummy
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]
    abilities: [riposte]
steps:
  - H: move east
  - expect: {H: {hp: 26}, a: {hp: 26}}
---
name: Reactions cost no time
ruleset: weapons
map: aHb
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]
    abilities: [riposte]
  a: dummy
  b: dummy
steps:
  - H: wait
  - a: move east
  - b: move west
  - a: move east
  - expect: {a: {hp: 22}, b: {hp: 26}, H: {next_turn: 1000}}
---
name: A reaction needs reach
ruleset: weapons
map: H.a
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]
    abilities: [riposte]
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], reach: 2}]}
steps:
  - a: attack H
  - expect: {H: {hp: 26}, a: {hp: 30}}
