name: Deaths on one tick are judged together, whoever sits first
ruleset: corner
map: a.H
actors:
  a: {is: dummy, stats: {hp: 2}, statuses: [poisoned]}
  H: {is: fighter, stats: {hp: 2}, statuses: [poisoned]}
steps:
  - advance: 3turns
  - expect: {outcome: draw, not_log: wins}
---
name: A death one tick earlier is a loss
ruleset: corner
map: a.H
actors:
  a: {is: dummy, stats: {hp: 1}, statuses: [{is: poisoned, period: 999t}]}
  H: {is: fighter, stats: {hp: 1}, statuses: [poisoned]}
steps:
  - until: 999t
  - expect: {outcome: player}
