# Unless a test says otherwise, a plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: Wallrun flips two cells back, over a foe, which strikes for free
ruleset: weapons
map: "#Ha.b.c"
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [wallrun], sp: 3}]
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
  b: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
  c: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
steps:
  - H: move west
  - expect: {H: {at: [3, 0], hp: 22, next_turn: 1000, spear: {sp: 0}}, a: {next_turn: 0}, b: {next_turn: 0}}
---
name: Wallrun needs its charge
ruleset: weapons
map: "#H.."
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [wallrun], sp: 2}]
steps:
  - H: move west
    refused: needs 3 sp
---
name: Wallrun needs a free landing, and no wall on the way
ruleset: weapons
map: |
  #H.a
  ....
  #G#.
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [wallrun], sp: 3}]
  G:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [wallrun], sp: 3}]
  a: dummy
steps:
  - H: move west
    refused: in the way
  - G: move west
    refused: wall is in the way
  - expect: {H: {next_turn: 0, spear: {sp: 3}}}
---
name: A wallrun is no step, so Fend does not stop it and it slashes nobody
ruleset: weapons
map: |
  #H..a
  ..b..
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [slash, lunge], specials: [wallrun], sp: 3}]
  a: {is: dummy, stats: {strength: 10}, equip: [spear]}
  b: dummy
steps:
  - H: move west
  - expect: {H: {at: [3, 0]}, a: {hp: 30}, b: {hp: 30}, not_log: fends off}
---
name: A cornered foe runs up the wall
ruleset: weapons
map: |
  #G...
  #aH..
actors:
  a:
    is: dummy
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [wallrun], sp: 3}]
    brain: chaser
  G: fighter
  H: fighter
steps:
  - advance: 100t
  - expect: {a: {at: [3, 1]}}
---
name: Evasion takes the hit, then steps to the first farthest cell clockwise from north
ruleset: weapons
map: |
  ...
  aH.
  ...
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [evasion], sp: 3}]
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
steps:
  - a: move east
  - expect: {H: {at: [2, 0], hp: 26, next_turn: 0, spear: {sp: 0}}}
---
name: Evasion needs its charge
ruleset: weapons
map: aH.
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [evasion], sp: 2}]
  a: dummy
steps:
  - a: move east
  - expect: {H: {at: [1, 0], spear: {sp: 2}}}
---
name: With no cell out of reach, Evasion costs nothing
ruleset: weapons
map: aH.
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [evasion], sp: 3}]
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], reach: 2}]}
steps:
  - a: move east
  - expect: {H: {at: [1, 0], hp: 26, spear: {sp: 3}}}
---
name: Evasion knows how far a bow reaches
ruleset: weapons
map: ".G....a...H."
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [evasion], sp: 3}]
  G:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [evasion], sp: 3}]
  a: {is: dummy, stats: {strength: 10}, equip: [shortbow]}
steps:
  - a: attack H
  - a: attack G
  # From four cells, one step is not enough.
  - expect: {H: {at: [10, 0], spear: {sp: 3}}, G: {at: [0, 0], spear: {sp: 0}}}
