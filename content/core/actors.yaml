actor:
  fighter:
    description: A blank actor on the player's team.
    team: player
    look: {color: blue}
  dummy:
    description: A blank actor on the enemy's team.

weapon:
  fists:
    tags: [natural]
    damage: 1d2
    grips: [1]
