stat:
  ammo_capacity: {of: actor, unit: percent, base: 100%, min: 0%}

# Stocks refill when a fight ends. When one runs out, the theme's first ammunition is shot instead.
ammunition:
  standard:
    description: Plain arrows, without limit.
    action: {key: A, anytime: true}
  piercing:
    description: ×{multiplier} damage, ignoring {penetration} of armour.
    # Note: it beats Standard only where armour is over 40% of the hit.
    multiplier: 0.8
    penetration: 50%
    capacity: 50
    action: {key: S, anytime: true}
  explosive:
    description: ×{multiplier} damage, and {splash} of that to foes within {radius} of the target.
    script: ranged/explosive.lua
    # Note: while it lasts, it beats every other kind that hits.
    multiplier: 1.5
    capacity: 20
    params: {radius: 1, splash: 50%}
    action: {key: E, anytime: true}
  tracking:
    description: ×{multiplier} damage, and it never misses a target in range.
    script: ranged/tracking.lua
    multiplier: 0.9
    capacity: 30
    action: {key: R, anytime: true}
