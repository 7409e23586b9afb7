outcome:
  player: {description: Only the player's team is left standing.}
  enemy: {description: Only the enemy's team is left standing.}

metric:
  time_to_kill:
    description: From the start of the fight to a death, by the side that caused it.
    summary: mean
    unit: duration
  damage_per_second:
    description: Health lost over the length of the fight, by the side that caused it.
    of: damage
    summary: per_second
  damage:
    description: Health lost, by the side that caused it and then by ability, status or weapon.
