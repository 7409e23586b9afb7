# The shipped abilities, in a fight that goes in rounds. H goes first.
name: A released charge costs an action, and its caster has its next turn
ruleset: {is: themes, rules+: [rounds]}
chance: never
rolls: {initiative: [20, 1]}
map: Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin bolt a
  - H: release bolt
  - expect: {a: {hp: 980}, H: {meters: {Actions: 0}}}
  - H: end_turn
  - expect: {H: {next_turn: 1round}}
---
name: A caster with a brain goes on casting
ruleset: {is: themes, rules+: [rounds]}
chance: never
map: H..a
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 500}}
steps:
  - advance: 60rounds
  - expect: {a: {has: dead}}
---
name: An instant swap costs no action, and another does
ruleset: {is: themes, rules+: [rounds]}
chance: never
rolls: {initiative: [20, 1]}
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [sword, hammer], stats: {armed_mastery: 10}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: swap
  - expect: {H: {meters: {Actions: 1}}}
  - set: {H: {armed_mastery: 0}}
  - H: swap
  - expect: {H: {meters: {Actions: 0}}}
---
name: Ending a turn sets a polearm only if the turn was not used
ruleset: {is: melee, rules+: [rounds]}
dice: max
rolls: {initiative: [20, 1]}
map: H...a
actors:
  H: {is: fighter, abilities: [polearm_mastery], equip: [spear]}
  a: dummy
steps:
  - H: move east
  - H: end_turn
  - a: go [2, 0]
  - expect: {a: {hp: 30}}
  - a: move east
  - a: end_turn
  - H: end_turn
  - a: move west
  - expect: {a: {hp: 21}} # 1d9
---
name: Ending a turn after a step does not plant a shield
ruleset: {is: melee, rules+: [rounds]}
dice: max
rolls: {initiative: [20, 1]}
map: H.a
actors:
  H: {is: fighter, abilities: [blocking], equip: [round_shield]}
  a: {is: dummy, equip: [greatsword], stats: {melee: 3}}
steps:
  - H: move east
  - H: end_turn
  - a: attack H
  - expect: {H: {hp: 18}} # 15 - 1d3
  - a: end_turn
  - H: end_turn
  - a: attack H
  - expect: {H: {hp: 9}} # 15 - 2d3
---
name: Walking up and attacking with one command is a charge, and attacking again is not
ruleset: {is: melee, rules+: [rounds]}
dice: max
rolls: {initiative: [20, 1]}
map: H...a
actors:
  H: {is: fighter, abilities: [charge], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: go_and_attack a
  - expect: {a: {hp: 14}} # 2d8
  - H: end_turn
  - H: go_and_attack a
  - expect: {a: {hp: 4}} # 2d5
---
name: The last step of a walk can be a lunge, which strikes once
ruleset: {is: weapons, rules+: [rounds]}
dice: max
rolls: {initiative: [20, 1]}
map: H...a
actors:
  H: {is: fighter, equip: [{is: spear, damage: 2}], stats: {strength: 0}}
  a: dummy
steps:
  - H: go_and_attack a
  - expect: {a: {hp: 24}} # 2 × 3
---
name: Fend counts turns, and not steps
ruleset: {is: weapons, rules+: [rounds]}
dice: max
rolls: {initiative: [20, 1]}
map: ....H.a
actors:
  H: {is: fighter, equip: [{is: club, movesets: [fend]}]}
  a: dummy
steps:
  - H: end_turn
  - a: move west
  - expect: {a: {at: [6, 0]}}
  - a: end_turn
  - H: move west
  - H: move west
  - H: end_turn
  - a: go [3, 0]
  - expect: {a: {at: [3, 0]}}
