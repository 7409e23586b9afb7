# Faults that other grid games shipped. Every test is also replayed, and must come to the same hash.
name: The largest seed replays
ruleset: weapons
seed: 18446744073709551615
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [spear]}
  a: dummy
steps:
  - H: move east
  - H: use roll_loot
  # (1d6 + 4) × 3 is 15 to 30.
  - expect: {a: {hp: {min: 0, max: 15}}, log: finds}
---
name: A refused command spends no roll
ruleset: weapons
rolls: {damage: [2, 6]}
map: "Ha#"
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [spear]}
  a: dummy
steps:
  - H: special east
    refused: needs 3 sp
  - H: move west
    refused: off the map
  - H: move east
  # The first roll is still there: 2 + 4.
  - expect: {a: {hp: 24}, tick: 0}
