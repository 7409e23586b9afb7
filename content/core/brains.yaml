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
  tactician:
    description: Fights as its habit does, and uses any other action that looks better when it imagines the result.
    script: brains/tactician.lua
    params:
      # The brain that it follows when it has nothing better.
      habit: core.chaser
      # How far it looks ahead.
      horizon: 8turns
      # How many commands it may imagine on an average turn, for each actor in the fight.
      steps: 4
      # Another number has it imagine other dice.
      hunch: 0
  expert:
    description: Tries every command in imagined futures, and takes the one that turns out best.
    script: brains/expert.lua
    params:
      # The brain that plays on for it in those futures.
      habit: core.chaser
      # How far it looks ahead.
      horizon: 5turns
      # How many commands it may imagine on one turn, for each actor in the fight.
      steps: 130
      # How many of its own commands it tries in a row. More than one suits a puzzle.
      depth: 1
      # Another number has it imagine other dice.
      hunch: 0
