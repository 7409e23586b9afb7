brain:
  chaser:
    description: Goes for the nearest foe and attacks it.
    script: brains/chaser.lua
  skirmisher:
    description: Keeps {distance} cells from the nearest foe, and attacks from there.
    script: brains/skirmisher.lua
    params:
      distance: 3
      # How many steps back it takes before it stands and fights. Without a limit it could never be caught.
      retreats: 2
