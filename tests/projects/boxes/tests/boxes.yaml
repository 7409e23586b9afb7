name: Pushing the box onto the mark solves the puzzle
ruleset: boxes
map: "#Pb._#"
actors: {P: porter, b: box}
steps:
  - P: porter east
  - expect: {outcome: null, b: {at: [3, 0]}}
  - P: porter east
  - expect: {outcome: solved, tick: 250t, P: {at: [3, 0], pushes: 2}}
  - P: porter east
    refused: blocked
---
name: Two boxes in a row do not move
ruleset: boxes
map: Pbb_
actors: {P: porter, b: box}
steps:
  - P: porter east
    refused: blocked
  - expect: {board: Pbb_, P: {pushes: 0}}
