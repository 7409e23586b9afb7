name: Poison ticks each period through armour, the last time as it ends
ruleset: weapons
map: H
actors:
  H: {is: fighter, stats: {armor: 9}, statuses: [poisoned]}
steps:
  - advance: 4999t
  - expect: {H: {hp: 26, has: poisoned, lacks: in_combat}}
  - advance: 1t
  - expect: {H: {hp: 25, lacks: poisoned}}
  - advance: 5turns
  - expect: {H: {hp: 25}}
---
name: Poison can kill, and decide the fight
ruleset: weapons
map: Ha
actors:
  H: fighter
  a: {is: dummy, stats: {hp: 2}, statuses: [poisoned]}
steps:
  - advance: 5turns
  - expect: {outcome: player, metrics: {damage: 2}}
---
name: A stun puts off the next turn, and no later one
ruleset: weapons
map: H
actors:
  H: {is: fighter, statuses: [stunned]}
steps:
  - H: wait
  - expect: {tick: 1500, H: {lacks: stunned, next_turn: 2500}}
---
name: The pinned can fight, and can step on the tick that the pin ends
ruleset: weapons
map: .Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 4d1}, statuses: [pinned]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
  - advance: 1999t
  - H: move west
    refused: pinned
  - advance: 1t
  - H: move west
---
name: A lost turn is one turn
ruleset: weapons
map: H
actors:
  H: fighter
steps:
  - H: wait
  - attach: {H: [lost_turn]}
  - H: wait
  - expect: {tick: 2000, H: {lacks: lost_turn, next_turn: 3000}}
---
name: The sleeping do nothing until they are struck, and then lose a turn
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 4d1}}
  a: {is: dummy, unarmed: {is: fists, damage: 4d1}, brain: chaser, statuses: [{is: asleep, hearing: 0}]}
steps:
  - advance: 2500t
  - expect: {a: {lacks: alert}, H: {hp: 30}}
  - H: move east
  - advance: 1499t
  - expect: {a: {has: alert}, H: {hp: 30}}
  - advance: 2t
  - expect: {H: {hp: 26}}
---
name: An attack puts both sides in combat for 10 turns, and no bystander
ruleset: weapons
map: FHa
actors:
  H: fighter
  F: fighter
  a: dummy
steps:
  - H: move east
  - advance: 9999t
  - expect: {H: {has: in_combat}, a: {has: in_combat}, F: {lacks: in_combat}}
  - advance: 1t
  - expect: {H: {lacks: in_combat}, a: {lacks: in_combat}}
---
name: Each attack starts the 10 turns again
ruleset: weapons
map: Ha
actors:
  H: fighter
  a: dummy
steps:
  - H: move east
  - advance: 6turns
  - a: move west
  - advance: 9turns
  - expect: {H: {has: in_combat}}
