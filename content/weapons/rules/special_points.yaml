stat:
  sp: {of: weapon, pool: true, min: 0, max: max_sp, description: Special points.}
  max_sp: {of: weapon, base: 3, min: 0}

rule:
  special_points:
    description: Gains {per_hit} SP for each action that hits, and loses all on being dropped.
    every: weapon
    script: rules/special_points.lua
    params: {per_hit: 1}

ability:
  special:
    description: Attack with the weapon's special, for special points. They are lost out of combat.
    every: actor
    tags: [attack, special]
    script: rules/special.lua
    action: {takes: direction, key: ctrl+direction}

special:
  charged:
    abstract: true
    description: Extend this for a special that spends special points.
    cost: 3
