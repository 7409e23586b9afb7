special:
  wallrun:
    extends: charged
    description: >
      {cost} SP. Walk into a wall to flip {distance} cells back, over anyone between.
      Each foe that you land next to gets a free attack.
    script: specials/wallrun.lua
    params:
      distance: 2
