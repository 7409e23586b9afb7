stat:
  durability: {of: weapon, pool: true, base: max_durability, min: 0, max: max_durability, description: At 0 it breaks.}
  max_durability: {of: weapon, min: 0, description: 'It comes of weight and quality. With none, a weapon never wears.'}

rule:
  quality:
    description: Each tier of a weapon's quality adds {power} to its damage and takes {speed} off its recovery.
    script: rules/quality.lua
    params: {power: 10%, speed: 5%}
  glancing:
    name: Glancing blow
    description: A weapon {gap} or more sizes larger than its target deals ×{multiplier} damage.
    script: rules/glancing.lua
    params:
      sizes: [tiny, small, medium, large, huge]
      gap: 2
      multiplier: 0.75
      # With true, such a blow deals full damage and may miss instead.
      misses: false
      miss_chance: 25%
  obstruction:
    description: A weapon tagged `long_hafted` deals ×{multiplier} damage when a wall lies in the arc of its swing.
    script: rules/obstruction.lua
    params: {multiplier: 0.75}
  accuracy:
    description: A weapon's `to_hit` is added to the attack roll, where the hit policy makes one.
    script: rules/accuracy.lua
  critical_effects:
    description: >
      A critical hit inflicts the weapon's `critical_status`. In a ruleset without critical hits, so does any hit on a
      target that is stunned or unaware.
    script: rules/critical_effects.lua
    params:
      openings: [stunned, unaware]
  resistances:
    description: An actor ignores a share of the damage whose tag it `resists`, and at 100% a status of that name.
    script: rules/resistances.lua
  durability:
    description: Each hit costs a weapon {per_hit} durability, and one more for every {damage_per_point} damage.
    script: rules/durability.lua
    params: {per_hit: 1, damage_per_point: 10, warn_at: 20%}
  weapon_card:
    description: Shows what the player's weapon can do, and what lies underfoot.
    script: rules/weapon_card.lua
  techniques:
    description: A moveset with `hands` works only in that grip.
    every: weapon
    script: rules/techniques.lua
  weapon_checks:
    description: Has `pell check` report a weapon that reaches nothing, or names a moveset or a special twice.
    script: rules/weapon_checks.lua
