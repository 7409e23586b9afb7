special:
  force:
    extends: charged
    description: Ctrl-bump, {cost} SP. Throws the target back {distance} cells.
    script: specials/force.lua
    tags: [bump]
    params:
      distance: 2
      # With true, every other foe next to you is thrown too.
      all_adjacent: false
