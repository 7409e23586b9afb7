name: A fair start parts foes, and staggers their first turns
ruleset: {is: weapons, rules+: [fair_start]}
rolls: {stagger: [701, 1]}
map: .Ha.
actors:
  H: fighter
  a: {is: dummy, brain: chaser}
steps:
  # Each has one free cell with no foe next to it.
  - expect: {H: {at: [0, 0], next_turn: 700}, a: {at: [3, 0], next_turn: 0}}
---
name: A fair start leaves an actor that has nowhere to go
ruleset: {is: weapons, rules+: [fair_start]}
map: Ha#..
actors:
  H: fighter
  a: dummy
steps:
  - expect: {H: {at: [0, 0]}, a: {at: [1, 0]}}
