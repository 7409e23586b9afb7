special:
  kill_shot:
    extends: charged
    description: Ctrl-bump, {cost} SP. Kills a foe that has {threshold} of its health or less.
    script: specials/kill_shot.lua
    tags: [bump]
    params:
      threshold: 25%
      # With true, the blow's own damage counts toward the threshold.
      after_damage: false
