# An actor gets it through `abilities: [new_id]`.
format: 1
ability:
  new_id:
    description: Hit for {damage}, and throw the foe back {distance} cells.
    script: abilities/new_id.lua
    action: {takes: target, key: Q}
    tags: [attack]
    damage: 1d4
    cooldown: 3turns
    params: {distance: 2}
