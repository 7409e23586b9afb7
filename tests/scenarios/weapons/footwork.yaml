# A plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: Slash strikes each foe that is adjacent before and after the step
ruleset: weapons
map: |
  .a.d
  cH..
  ..b.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: arming_sword, damage: 1d1, weight: 3}]}
  a: dummy
  d: dummy
  c: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}, c: {hp: 30}, d: {hp: 30}, H: {at: [2, 1], next_turn: 1000}}
---
name: A slash takes the attack's time when that is longer than the step's
ruleset: weapons
map: |
  a.
  H.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: arming_sword, weight: 7}]}
  a: dummy
steps:
  - H: move east
  - expect: {H: {next_turn: 1300}}
---
name: A longsword's slash does not sweep
ruleset: weapons
map: |
  .ab
  H..
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: longsword, damage: 1d1, weight: 3}]}
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 30}}
---
name: With `spreads`, a slash sweeps
ruleset: weapons
map: |
  .ab
  H..
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [{is: slash, spreads: true}, sweep]}]
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}}
---
name: Being pushed past a foe is no slash
ruleset: weapons
map: |
  .b.
  aH.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: arming_sword, damage: 1d1, weight: 3}]}
  a:
    is: dummy
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [knockback]}]
  b: dummy
steps:
  - a: move east
  - expect: {H: {at: [2, 1]}, b: {hp: 30}}
---
name: Feint Retreat deals half damage, for 1.5 times the recovery
ruleset: weapons
map: ".Ha"
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [feint_retreat]}]}
  a: dummy
steps:
  - H: move west
  - expect: {a: {hp: 28}, H: {at: [0, 0], next_turn: 1350}}
---
name: Only a step straight away is a feint
ruleset: weapons
map: |
  ...
  .Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [feint_retreat]}]}
  a: dummy
steps:
  - H: move northwest
  - expect: {a: {hp: 30}, H: {next_turn: 1000}}
---
name: Feint Retreat is turned off and on for free
ruleset: weapons
map: "..Ha"
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [feint_retreat]}]}
  a: dummy
steps:
  - H: use feint_retreat
  - H: move west
  - expect: {a: {hp: 30}, H: {next_turn: 1000}}
  - H: move east
  - H: use feint_retreat
  - H: move west
  - expect: {a: {hp: 28}}
---
name: One step can lunge, slash and feint, at a foe each
ruleset: weapons
map: |
  .b..
  cH.a
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [feint_retreat, slash, lunge]}]
  b: dummy
  c: dummy
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 18}, b: {hp: 26}, c: {hp: 28}, H: {next_turn: 1350, spear: {sp: 1}}}
---
name: Fend stops one foe, which still pays the time
ruleset: weapons
map: a.H.b
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [spear]}
  a: dummy
  b: dummy
steps:
  - a: move east
  - expect: {a: {at: [0, 0], next_turn: 1000}}
  - b: move west
  - expect: {b: {at: [3, 0]}}
---
name: Fend is ready again after two of its owner's turns
ruleset: weapons
map: |
  a.H.b
  .....
  ..c..
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [spear]}
  a: dummy
  b: dummy
  c: dummy
steps:
  - a: move east
  - H: wait
  - H: grip
  - b: move west
  # Changing grip is free, and so is no turn.
  - expect: {b: {at: [3, 0]}}
  - H: wait
  - c: move north
  - expect: {c: {at: [2, 2]}}
---
name: A lone foe gets through Fend
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [spear]}
  a: {is: dummy, brain: chaser}
steps:
  - H: wait
  - H: wait
  - await: H
  - expect: {a: {at: [1, 0]}, log: fends off}
---
name: Fend ignores friends, and foes that are adjacent already
ruleset: weapons
map: |
  F.Ha
  ....
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [spear]}
  F: fighter
  a: dummy
steps:
  - F: move east
  - a: move southwest
  - expect: {F: {at: [1, 0]}, a: {at: [2, 1]}, not_log: fends off}
---
name: A step that is fended off neither lunges nor feints
ruleset: weapons
map: H.aF
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [spear]}
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [lunge, feint_retreat]}]}
  F: fighter
steps:
  - a: move west
  - expect: {a: {at: [2, 0], next_turn: 1000}, H: {hp: 30}, F: {hp: 30}}
---
name: A fencer circles its foe to slash
ruleset: weapons
map: |
  ...
  .H.
  .a.
actors:
  a: {is: dummy, stats: {strength: 10}, equip: [{is: arming_sword, damage: 1d1, weight: 3}], brain: fencer}
  H: fighter
steps:
  - H: wait
  - advance: 500t
  - expect: {H: {hp: 26}, a: {at: [2, 1]}}
---
name: A chaser lunges
ruleset: weapons
map: H..a
actors:
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}], brain: chaser}
  H: fighter
steps:
  - advance: 1500t
  - expect: {H: {hp: 18}, a: {at: [1, 0]}}
