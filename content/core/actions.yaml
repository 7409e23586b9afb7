ability:
  move:
    description: Step one cell, or attack the foe that is there.
    every: actor
    tags: [basic] # The log does not name it.
    script: actions/move.lua
    action: {takes: direction, key: direction}
  attack:
    description: Attack a foe that the weapon reaches.
    every: actor
    tags: [attack, basic]
    script: actions/plain.lua
    action: {takes: target, key: [F, click]}
  wait:
    description: Let the time of one step pass.
    every: actor
    script: actions/wait.lua
    action: {key: [Space, Period, 5]}
  pick_up:
    name: Pick up
    description: Take the item underfoot, and put it to use.
    every: actor
    script: actions/pick_up.lua
    action: {key: G}
  drop:
    description: Put down the weapon in hand, or another item by name.
    every: actor
    script: actions/drop.lua
    action: {takes: optional option, key: D}
  swap:
    description: Take the next weapon in hand, or put another item to use by name.
    every: actor
    script: actions/swap.lua
    action: {takes: optional option, key: X}
  grip:
    description: Change between one hand and two.
    every: actor
    script: actions/grip.lua
    recovery: 0s
    action: {key: T}
