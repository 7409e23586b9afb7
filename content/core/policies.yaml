hit_policy:
  always:
    description: Every strike is on target.
    script: policies/always.lua
  percent:
    description: A strike is on target with its `hit_chance`.
    script: policies/percent.lua

crit_policy:
  none:
    description: There are no critical hits.
  chance:
    description: A strike is critical {chance} of the time, for ×{multiplier} damage.
    script: policies/chance.lua
    params: {chance: 5%, multiplier: 1.5}

damage_policy:
  dice:
    description: The strike's dice, as rolled.
    script: policies/dice.lua

armor_policy:
  flat:
    description: Armour is taken off damage, which is at least {minimum}.
    script: policies/flat.lua
    params: {minimum: 1}

recovery_policy:
  fixed:
    description: Every attack takes {time}.
    script: policies/fixed.lua
    params: {time: 1turn}
