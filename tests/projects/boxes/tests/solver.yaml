name: The expert solves a puzzle of two boxes, which takes several walks around them
ruleset: solver
map: |
  #######
  #..P..#
  #.....#
  #_#b#.#
  #_..b.#
  #.....#
  #######
actors: {P: porter, b: box}
steps:
  - attach: {P: [puzzler]}
  - advance: 15s
  - expect: {outcome: solved}
---
name: With no worth of its own to go by, it does not
ruleset: {is: solver, position_worth: null}
map: "#Pb..._#"
actors: {P: porter, b: box}
steps:
  - attach: {P: [{is: puzzler, depth: 2}]}
  - advance: 3s
  - expect: {outcome: null, b: {at: [2, 0]}}
