name: Refreshing starts the time again
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [inflict]}
  a: dummy
steps:
  - H: inflict a
  - advance: 2turns
  - H: inflict a
  - expect: {a: {poisoned: {timers: {expire: 5000}}}}
  - advance: 9turns
  - expect: {a: {hp: 23}}
---
name: Refreshing never shortens
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: inflict, lasts: 1turn}]}
  a: {is: dummy, statuses: [poisoned]}
steps:
  - H: inflict a
  - expect: {a: {poisoned: {timers: {expire: 5000}}}}
---
name: Extending adds to the time left
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: inflict, stacking: extend}]}
  a: dummy
steps:
  - H: inflict a
  - advance: 2turns
  - H: inflict a
  - expect: {a: {poisoned: {timers: {expire: 8000}}}}
---
name: Ignoring changes nothing
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: inflict, stacking: ignore}]}
  a: dummy
steps:
  - H: inflict a
  - advance: 2turns
  - H: inflict a
  - expect: {a: {poisoned: {timers: {expire: 3000}}}}
---
name: Stacked statuses each do their work
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: inflict, stacking: stack}]}
  a: dummy
steps:
  - H: inflict a
  - H: inflict a
  - advance: 9turns
  - expect: {a: {hp: 20}}
---
name: A repeat puts no end to a status that had none
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [inflict]}
  a: {is: dummy, statuses: [{is: poisoned, duration: null}]}
steps:
  - H: inflict a
  - advance: 9turns
  - expect: {a: {has: poisoned, hp: 21}}
---
name: A status that extends another is not a repeat of it
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [inflict]}
  a: {is: dummy, statuses: [venom]}
steps:
  - H: inflict a
  - advance: 1turn
  - expect: {a: {hp: 26}}
---
name: A second stun is ignored
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [meddle]}
  a: dummy
steps:
  - H: meddle stun a
  - H: meddle stun a
  - expect: {a: {next_turn: 1500}}
---
name: A stun that is extended puts the turn off further
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: inflict, status: stunned, lasts: 1turn, stacking: extend}]}
  a: dummy
steps:
  - H: inflict a
  - H: inflict a
  - expect: {a: {next_turn: 2000}}
---
name: The immune and the dead take no status
ruleset: rig
map: aHb
actors:
  H: {is: fighter, abilities: [inflict, meddle]}
  a: {is: dummy, abilities: [{is: veto, hears: incoming_status}]}
  b: dummy
steps:
  - H: meddle kill b
  - H: inflict a
  - H: inflict b
  - expect: {a: {lacks: poisoned}, b: {lacks: poisoned}}
---
name: Poison goes on after its source is removed
ruleset: rig
map: HaF
actors:
  H: {is: fighter, abilities: [inflict]}
  a: dummy
  F: {is: fighter, abilities: [meddle]}
steps:
  - H: inflict a
  - F: meddle erase H
  - advance: 9turns
  - expect: {a: {hp: 25}}
---
name: Up to max_stacks, a repeat adds a stack and refreshes the others
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: inflict, status: rot}]}
  a: dummy
steps:
  - H: inflict a
  - advance: 2turns
  - H: inflict a
  - H: inflict a
  - advance: 9turns
  - expect: {a: {hp: 18}} # 30 - 7 - 5, and no third stack
---
name: Under `stack`, each keeps its own time, and a repeat at max_stacks is lost
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: inflict, status: rot, stacking: stack}]}
  a: dummy
steps:
  - H: inflict a
  - advance: 2turns
  - H: inflict a
  - advance: 1turn
  - H: inflict a
  - advance: 9turns
  - expect: {a: {hp: 20}} # 30 - 5 - 5
---
name: At max_stacks, a repeat still extends every stack
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: inflict, status: rot, stacking: extend}]}
  a: {is: dummy, statuses: [rot, rot]}
steps:
  - H: inflict a
  - advance: 20turns
  - expect: {a: {hp: 10}} # 30 - 2 × (5 + 5)
