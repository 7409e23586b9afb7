pack:
  boxes:
    description: Pushing boxes onto marks. It shows that the engine needs neither `core` nor combat.

ruleset:
  boxes: {}

kind:
  thing: {}

stat:
  pushes: {of: thing}

event:
  pushed: {}

terrain:
  floor: {symbol: "."}
  mark: {symbol: "_", look: {color: gold}}
  wall: {symbol: "#", blocks: solid, look: {shape: block}}

thing:
  porter:
    layer: solid
    script: porter.lua
    action: {takes: direction, key: direction}
    params: {pace: 0.25s}
    look: {shape: token, color: blue}
  box:
    layer: solid
    look: {shape: block, color: brown}
  judge:
    every: ruleset
    script: judge.lua
