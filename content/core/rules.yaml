rule:
  vitals:
    description: Takes turns, shows health, and enters combat. An unlabelled corpse is cleared after {corpse_time}.
    every: actor
    script: rules/vitals.lua
    params: {corpse_time: 10turns}
  inventory:
    description: Shows what is carried. At death, it falls to the floor.
    every: actor
    script: rules/inventory.lua
    params: {drops_on_death: true}
  carried:
    description: An item works only while an actor has it in use.
    every: item
    script: rules/carried.lua
  last_team_standing:
    description: The fight's outcome is the one team that is left, or `draw`.
    every: ruleset
    script: rules/last_team_standing.lua

wave_plan:
  waves:
    description: Each time the field is cleared, the next wave comes in at the gates, after {pause}.
    script: rules/waves.lua
