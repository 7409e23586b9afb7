name: A count fills the nearest free cells, and numbers the labels
ruleset: weapons
map: H..g.#.
actors: {H: fighter, g: {is: goblin, count: 4}}
steps:
  - expect: {board: "Hgggg#.", g: {at: [3, 0]}, g4: {at: [1, 0]}}
---
name: A count below what the map shows keeps the first
ruleset: weapons
with: {g.count: 1}
map: H.g.g
actors: {H: fighter, g: goblin}
steps:
  - expect: {count: {goblin: 1}, g: {at: [2, 0]}}
---
name: A count of none leaves the cell empty
ruleset: weapons
map: H.g
actors: {H: fighter, g: {is: goblin, count: 0}}
steps:
  - expect: {count: {goblin: 0}}
