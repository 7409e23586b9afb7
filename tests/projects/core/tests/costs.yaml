name: A basic attack uses its own dice, range and recovery
ruleset: rig
map: H..ab
actors:
  H: {is: fighter, equip: [sword], abilities: [{is: zap, recovery: 0.3s}]}
  a: dummy
  b: dummy
steps:
  - H: zap b
    refused: out of reach
  - H: zap a
  - expect: {a: {hp: 25}, H: {next_turn: 300}}
---
name: A basic attack keeps to its least range, and to foes
ruleset: rig
map: aHF
actors:
  H: {is: fighter, abilities: [{is: zap, min_range: 2}]}
  a: dummy
  F: fighter
steps:
  - H: zap a
    refused: too close
  - H: zap F
    refused: no foe
  - H: zap H
    refused: no foe
---
name: A cost is paid in full or the command is refused
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: zap, pool: mana, cost: 6}]}
  a: dummy
steps:
  - H: zap a
  - H: zap a
    refused: needs 6 mana and has 4
  - expect: {H: {mana: 4, next_turn: 1000}, a: {hp: 25}}
---
name: An action pays once, however many it strikes
ruleset: rig
map: aHb
actors:
  H: {is: fighter, equip: [sword], abilities: [{is: whirl, pool: mana, cost: 10}]}
  a: dummy
  b: dummy
steps:
  - H: whirl
  - expect: {H: {mana: 0, next_turn: 1000}, a: {hp: 26}, b: {hp: 26}}
---
name: A discount beyond the cost pays nothing back
ruleset: rig
map: Ha
actors:
  H: {is: fighter, stats: {mana: 5}, abilities: [{is: zap, pool: mana, cost: 1}, {is: tweak, hears: intent, number: cost, amount: -3}]}
  a: dummy
steps:
  - H: zap a
  - expect: {H: {mana: 5}}
---
name: Paying the last of one's health is death, after the blow
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: zap, pool: hp, cost: 15}]}
  a: dummy
steps:
  - H: zap a
  - expect: {H: {hp: 15, lacks: dead}}
  - H: zap a
  - expect: {H: {has: dead}, a: {hp: 20}, outcome: enemy}
---
name: A pool regenerates at its rate, and keeps no timer once full
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: zap, pool: mana, cost: 6}]}
  a: dummy
steps:
  - attach: {H: [mana_flow]}
  - H: zap a
  - await: H
  # 10 - 6 + 2
  - expect: {H: {mana: 6}}
  - advance: 5s
  - expect: {H: {mana: 10, mana_flow: {timers: {top_up: null}}}}
---
name: A cooldown holds its ability alone, until the very tick that it ends
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [{is: zap, cooldown: 2turns}]}
  a: dummy
steps:
  - H: zap a
  - H: zap a
    refused: ready in 1s
  - H: move east
  - H: zap a
  - expect: {tick: 2000, a: {hp: 16}}
---
name: A command that a handler refuses costs nothing
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: zap, pool: mana, cost: 6, cooldown: 2turns}, {is: veto, hears: check}]}
  a: dummy
steps:
  - H: zap a
    refused: vetoed
  - expect: {H: {mana: 10, next_turn: 0, zap: {timers: {cooldown: null}}}}
