ability:
  curse:
    description: It cannot be dropped.
    script: loot/curse.lua
  leaden:
    description: Your steps take {slowness} longer.
    params: {slowness: 25%}
    modifiers: {step_time: {percent: slowness}}
  thirsting:
    description: Each kill costs you {amount} health.
    script: loot/thirsting.lua
    params: {amount: 2}
  brittle:
    description: It has only {share} of its durability.
    params: {share: 10%}
    modifiers: {max_durability: {multiply: share}}
