# Unless a test says otherwise, a plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: Range reaches five cells and no farther
ruleset: weapons
map: b.....H....a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: shortbow, damage: 1d1, weight: 3}]}
  b: dummy
  a: dummy
steps:
  - H: attack b
    refused: out of reach
  - H: attack a
  - expect: {a: {hp: 26}, H: {next_turn: 900}}
---
name: A shot needs sight and a clear line
ruleset: weapons
map: "b.#.H.F.a"
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: shortbow, damage: 1d1, weight: 3}]}
  b: dummy
  F: fighter
  a: dummy
steps:
  - H: attack a
    refused: line of fire
  - H: attack b
    refused: out of sight
---
name: A bow cannot be used up close, and the refusal costs nothing
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: shortbow, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
    refused: too close
  - expect: {a: {hp: 30}, H: {next_turn: 0}}
---
name: Any weapon can have Range, and still bumps
ruleset: weapons
map: aH...b
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [range]}]}
  a: dummy
  b: dummy
steps:
  - H: attack b
  - H: move west
  - expect: {a: {hp: 26}, b: {hp: 26}}
---
name: A pike strikes at two cells only
ruleset: weapons
map: c..Hab
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: pike, damage: 1d1, weight: 3}]}
  c: dummy
  a: dummy
  b: dummy
steps:
  - H: move east
    refused: too close
  - H: attack c
    refused: out of reach
  - H: attack b
  - expect: {a: {hp: 30}, b: {hp: 26}}
