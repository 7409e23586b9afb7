name: The last team standing wins, and not before
ruleset: weapons
map: aHb
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 4d1}}
  a: {is: dummy, stats: {hp: 4}}
  b: {is: dummy, team: wild, stats: {hp: 5}}
steps:
  - H: move west
  - H: move east
  - expect: {outcome: null, b: {hp: 1}}
  - H: move east
  - expect: {outcome: player}
---
name: Any two teams are foes, and no team is its own
ruleset: weapons
map: abc
actors:
  a: dummy
  b: {is: dummy, unarmed: {is: fists, damage: 4d1}}
  c: {is: dummy, team: wild}
steps:
  - b: attack a
    refused: no foe
  - b: attack c
  - expect: {c: {hp: 26}}
---
name: An action that kills on both sides is a draw
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 4d1}, stats: {hp: 1}}
  a: {is: dummy, stats: {hp: 1}, abilities: [thorns]}
steps:
  - H: move east
  - expect: {outcome: draw, not_log: wins}
---
name: Setting health to 0 kills
ruleset: weapons
map: Ha
actors:
  H: fighter
  a: dummy
steps:
  - set: {H: {hp: 1}}
  - expect: {outcome: null}
  - set: {H: {hp: 0}}
  - expect: {outcome: enemy}
---
name: The dead drop what they carried, and nothing natural
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 4d1}}
  a: {is: dummy, stats: {hp: 1}, equip: [mace]}
steps:
  - H: move east
  - H: move east
  - H: pick_up
  - expect: {H: {has: mace}}
  - H: pick_up
    refused: nothing here
---
name: A wave comes in after the pause, and victory after the last
ruleset: {is: weapons, rules: [{is: waves, gates: [[1, 0]], waves: [[dummy]]}]}
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 30d1}}
  a: dummy
steps:
  - H: move east
  - advance: 1999t
  - expect: {outcome: null, not_log: Wave 2}
  - advance: 1t
  - expect: {log: Wave 2}
  - H: move east
  - expect: {outcome: player}
---
name: A death during the pause does not put the wave off
ruleset: {is: weapons, rules: [{is: waves, gates: [[2, 0]], waves: [[dummy]]}]}
map: FHa
actors:
  H: fighter
  F: fighter
  a: dummy
steps:
  - set: {a: {hp: 0}}
  - advance: 1turn
  - set: {F: {hp: 0}}
  - advance: 1turn
  - expect: {log: Wave 2}
---
name: No wave comes once the fight is over
ruleset: {is: weapons, rules: [{is: waves, gates: [[1, 0]], waves: [[dummy]]}]}
map: Ha
actors:
  H: fighter
  a: dummy
steps:
  - set: {a: {hp: 0}}
  - set: {H: {hp: 0}}
  - advance: 5turns
  - expect: {outcome: draw, not_log: Wave 2}
---
name: No wave follows a defeat
ruleset: {is: weapons, rules: [{is: waves, gates: [[1, 0]], waves: [[dummy]]}]}
map: Ha
actors:
  H: fighter
  a: dummy
steps:
  - set: {H: {hp: 0}}
  - advance: 5turns
  - expect: {outcome: enemy, not_log: rattle}
---
name: A wave with no room to come in does not hang the fight
ruleset: {is: weapons, rules: [{is: waves, gates: [[0, 0]], waves: [[dummy]]}]}
map: "H#a"
actors:
  H: fighter
  a: dummy
steps:
  - set: {a: {hp: 0}}
  - advance: 2turns
  - expect: {outcome: player}
