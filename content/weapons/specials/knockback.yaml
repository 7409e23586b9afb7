special:
  knockback:
    description: Every hit drives the target back {distance} cell.
    script: specials/knockback.lua
    params:
      distance: 1
