pack:
  solver:
    description: Has the brain `expert` solve the puzzle. All that it is told is how good a position is.
    requires: [boxes, core]

ruleset:
  solver: {position_worth: boxes_near_marks}

rule:
  boxes_near_marks: {script: boxes_near_marks.lua}

brain:
  puzzler: {extends: expert, params: {depth: 40, steps: 20000}}
