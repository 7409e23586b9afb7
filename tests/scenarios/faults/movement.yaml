# Faults that other grid games shipped. H deals 1 + min(3, 10) = 4 and recovers in 900 ticks.
name: A push into a body moves nobody
ruleset: weapons
map: Hab.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: maul, damage: 1d1, weight: 3}]}
  a: dummy
  b: dummy
steps:
  - H: move east
  # Heavy makes it 6.
  - expect: {a: {at: [1, 0], hp: 24}, b: {at: [2, 0], hp: 30}, H: {at: [0, 0]}}
---
name: A push off the map moves nobody
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: maul, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {at: [1, 0], hp: 24}, H: {at: [0, 0]}}
---
name: A thrown foe walks back before it attacks
ruleset: weapons
map: Ha...
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [force], sp: 3}]
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}], brain: chaser}
steps:
  - H: special east
  - advance: 1999t
  - expect: {a: {at: [1, 0]}, H: {hp: 30}}
  - advance: 2t
  - expect: {H: {hp: 26}}
---
name: A blow that was wound up is lost with a throw
ruleset: weapons
map: Ha...
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [force], sp: 3}]
  a:
    is: dummy
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]
    abilities: [ponderous]
steps:
  - a: move west
  - H: special east
  - advance: 5turns
  - expect: {a: {at: [3, 0]}, H: {hp: 30}}
---
name: Forced movement is no step for Opportunist or for Fend
ruleset: weapons
packs: [melee]
map: |
  Ha.F.
  .....
  ....b
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: weapons.maul, damage: 1d1, weight: 3, movesets: []}]
    abilities: [opportunist]
  F: {is: fighter, stats: {strength: 10}, equip: [weapons.spear]}
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {at: [2, 0], hp: 26}, not_log: fends off}
  - b: move north
  - expect: {b: {at: [4, 2]}, log: fends off}
---
name: A dash with Slash hits a foe once
ruleset: weapons
map: |
  H..
  .a.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: arming_sword, damage: 1d1, weight: 3}], abilities: [dash]}
  a: dummy
steps:
  - H: dash east
  - expect: {H: {at: [2, 0]}, a: {hp: 26}}
---
name: A lunge that kills still takes its recovery
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, weight: 8}]}
  a: {is: dummy, stats: {hp: 1}}
steps:
  - H: move east
  # 600 + 8 × 100
  - expect: {a: {hp: 0}, H: {next_turn: 1400}}
---
name: The pinned cannot lunge
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, sp: 3}], statuses: [pinned]}
  a: dummy
steps:
  - H: move east
    refused: pinned
  - expect: {a: {hp: 30}, H: {at: [0, 0], next_turn: 0, spear: {sp: 3}}}
---
name: The pinned cannot wallrun
ruleset: weapons
map: "#Ha."
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [wallrun], sp: 3}]
    statuses: [pinned]
  a: dummy
steps:
  - H: move west
    refused: pinned
  - expect: {H: {at: [1, 0], next_turn: 0, spear: {sp: 3}}}
---
name: The pinned cannot evade
ruleset: weapons
map: aH.
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [evasion], sp: 3}]
    statuses: [pinned]
  a: dummy
steps:
  - a: move east
  - expect: {H: {at: [1, 0], spear: {sp: 3}}}
