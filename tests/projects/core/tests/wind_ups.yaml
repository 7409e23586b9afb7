name: A wind-up lands at its end, and then recovers
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [smash]}
  a: dummy
steps:
  - H: smash a
  - advance: 1999t
  - expect: {a: {hp: 30}, H: {has: channelling}}
  - advance: 1t
  - expect: {a: {hp: 26}, H: {lacks: channelling, next_turn: 3000}}
---
name: A wind-up misses one who has stepped out of reach
ruleset: rig
map: Ha.
actors:
  H: {is: fighter, equip: [sword], abilities: [smash]}
  a: dummy
steps:
  - H: smash a
  - a: move east
  - await: H
  - expect: {a: {hp: 30}, tick: 3000}
---
name: Damage does not interrupt a wind-up
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [smash]}
  a: {is: dummy, equip: [sword]}
steps:
  - H: smash a
  - a: move west
  - await: H
  - expect: {a: {hp: 26}, H: {hp: 26}}
---
name: A stun interrupts a wind-up, whose cost stays paid
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [{is: smash, pool: mana, cost: 3}]}
  a: {is: dummy, abilities: [meddle]}
steps:
  - H: smash a
  - a: meddle stun H
  - await: H
  - expect: {a: {hp: 30}, H: {mana: 7}, log: it is stunned}
---
name: A push interrupts a wind-up, even if the target stays in reach
ruleset: rig
map: |
  H..
  .a.
actors:
  H: {is: fighter, equip: [sword], abilities: [smash]}
  a: {is: dummy, abilities: [meddle]}
steps:
  - H: smash a
  - a: meddle push H
  - await: H
  - expect: {a: {hp: 30}, log: it has moved}
---
name: Falling asleep interrupts a wind-up
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [smash]}
  a: dummy
steps:
  - H: smash a
  - attach: {H: [{is: asleep, hearing: 0}]}
  - advance: 3turns
  - expect: {a: {hp: 30}, H: {has: asleep}}
---
name: Death interrupts a wind-up
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [smash]}
  a: {is: dummy, abilities: [meddle]}
steps:
  - H: smash a
  - a: meddle kill H
  - advance: 3turns
  - expect: {a: {hp: 30}, H: {lacks: channelling, next_turn: null}}
---
name: A wind-up does not land with a weapon that was dropped, taken or broken
ruleset: rig
map: |
  H.F
  .a.
  G..
actors:
  H: {is: fighter, equip: [sword], abilities: [smash]}
  F: {is: fighter, equip: [sword], abilities: [smash]}
  G: {is: fighter, equip: [sword], abilities: [smash]}
  a: {is: dummy, abilities: [meddle]}
steps:
  - H: smash a
  - F: smash a
  - G: smash a
  - a: meddle disarm H
  - a: meddle rob F
  - a: meddle shatter G
  - advance: 3turns
  - expect: {a: {hp: 30}}
---
name: A wind-up outlasts the removal of its target
ruleset: rig
map: Hab
actors:
  H: {is: fighter, equip: [sword], abilities: [smash]}
  a: dummy
  b: {is: dummy, abilities: [meddle]}
steps:
  - H: smash a
  - b: meddle erase a
  - await: H
  - expect: {tick: 3000, b: {hp: 30}}
---
name: A wind-up keeps what its plan noted
ruleset: rig
map: H
actors:
  H: {is: fighter, equip: [sword], abilities: [{is: tweak, hears: intent, number: wind_up, amount: 500}]}
steps:
  - H: drop
  - expect: {H: {has: sword}}
  - await: H
  - expect: {H: {lacks: sword}}
---
name: A wind-up does not pick up what is no longer there
ruleset: rig
map: H
actors:
  H: {is: fighter, abilities: [meddle, {is: tweak, hears: intent, number: wind_up, amount: 500}]}
  s: {is: sword, at: [0, 0]}
steps:
  - H: pick_up
  - H: meddle erase s
  - await: H
  - expect: {tick: 1500, H: {has: fists}, not_log: picks up}
---
name: A channel pulses evenly, the last time at its end
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [beam]}
  a: dummy
steps:
  - H: beam a
  - advance: 2999t
  - expect: {a: {hp: 28}, not_log: is spent}
  - await: H
  - expect: {a: {hp: 27}, tick: 3000, log: is spent}
---
name: An interrupted channel pulses no more, and can give its time back
ruleset: rig
map: aH..
actors:
  H: {is: fighter, abilities: [beam]}
  a: {is: dummy, abilities: [meddle]}
steps:
  - H: beam a
  - advance: 1500t
  - a: meddle push H
  - expect: {H: {next_turn: 1500}}
  - advance: 3turns
  - expect: {a: {hp: 29}, not_log: is spent}
---
name: A channel that leaves the turn bears waiting, and no other action
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [{is: beam, leaves_turn: true}]}
  a: dummy
steps:
  - H: beam a
  - H: wait
  - H: grip
  - expect: {H: {has: channelling}}
  - H: move east
  - advance: 3turns
  # One pulse and one blow.
  - expect: {a: {hp: 25}}
---
name: A channel ends with the loss of the item that it comes from
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [{is: sword, abilities: [beam]}]}
  a: {is: dummy, abilities: [meddle]}
steps:
  - H: beam a
  - a: meddle rob H
  - advance: 4turns
  - expect: {a: {hp: 30}, H: {lacks: channelling}}
---
name: A channel whose last pulse kills its own actor does not finish
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: beam, pulses: 1}]}
  a: {is: dummy, abilities: [{is: trigger, hears: damaged, whom: source}]}
steps:
  - H: beam a
  - advance: 4turns
  - expect: {H: {has: dead}, not_log: is spent}
---
name: A wind-up keeps what was added to its recovery while it was planned
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [smash, {is: tweak, hears: intent, number: recovery, amount: 500}]}
  a: dummy
steps:
  - H: smash a
  - advance: 2turns
  - expect: {a: {hp: 26}, H: {next_turn: 3500}}
---
name: A wind-up keeps a recovery that was fixed while it was planned
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [smash, {is: fix, amount: 5000}]}
  a: dummy
steps:
  - H: smash a
  - advance: 2turns
  - expect: {a: {hp: 26}, H: {next_turn: 7000}}
