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
---
name: Two wind-ups that land on one tick both land
ruleset: corner
map: Ha
actors:
  H: {is: fighter, stats: {hp: 9}, abilities: [haymaker]}
  a: {is: dummy, stats: {hp: 9}, abilities: [haymaker]}
steps:
  - H: haymaker a
  - a: haymaker H
  - advance: 2turns
  - expect: {outcome: draw, metrics: {damage/player: 9, damage/enemy: 9}}
---
name: A wind-up that would land a tick later dies with its actor
ruleset: corner
map: Ha
actors:
  H: {is: fighter, stats: {hp: 9}, abilities: [haymaker]}
  a: {is: dummy, stats: {hp: 9}, abilities: [haymaker]}
steps:
  - H: haymaker a
  - advance: 1t
  - a: haymaker H
  - advance: 3turns
  - expect: {outcome: player, H: {hp: 9}}
---
name: Two auras that flare on one tick both flare
ruleset: corner
map: Ha
actors: {H: {is: fighter, abilities: [blaze]}, a: {is: dummy, abilities: [blaze]}}
steps:
  - advance: 1turn
  - expect: {outcome: draw, metrics: {damage/player: 30, damage/enemy: 30}}
