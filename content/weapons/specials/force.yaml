special:
  force:
    description: Throws the target back {distance} cells.
    script: specials/force.lua
    tags: [bump]
    params:
      distance: 2
