hit_policy:
  always:
    description: Every strike is on target.
    script: policies/always.lua
  percent:
    description: A strike is on target with its `hit_chance`.
    script: policies/percent.lua
  opposed:
    description: >-
      {die} + Melee + Dexterity + the weapon's attack must beat {die} + Evasion + Dexterity. The excess is the margin.
    script: policies/opposed.lua
    tags: [yields_margin]
    params: {die: 1d20, ties_hit: false}

crit_policy:
  none:
    description: There are no critical hits.
  chance:
    description: A strike is critical {chance} of the time, for ×{multiplier} damage.
    script: policies/chance.lua
    params: {chance: 5%, multiplier: 1.5}
  margin:
    description: One more damage die for each ({base} + the weapon's weight) of the hit's margin.
    script: policies/margin.lua
    params:
      base: 7
      # Added to the margin, so that a threshold of 8.4 is met by 8, and one of 8.5 needs 9.
      rounding: 0.4
      least_divisor: 1
      # The share of the dice, rounded down, that a target tagged `crit_resistant` takes. `crit_immune` takes none.
      resisted: 50%

damage_policy:
  dice:
    description: The strike's dice, as rolled.
    script: policies/dice.lua
  sides:
    description: >-
      Each point of Strength is one more side on the dice, up to the weapon's whole pounds.
      A weapon that allows either grip gains {both_hands} more in both hands.
    script: policies/sides.lua
    params: {both_hands: 2}

armor_policy:
  flat:
    description: Armour is taken off damage, which is at least {minimum}.
    script: policies/flat.lua
    params: {minimum: 1}
  rolled:
    description: Protection is rolled anew and, with any armour, taken off damage, which is at least {minimum}.
    script: policies/rolled.lua
    params: {minimum: 0}

recovery_policy:
  fixed:
    description: Every attack takes {time}.
    script: policies/fixed.lua
    params: {time: 1turn}
  as_step:
    description: An attack takes its actor as long as a step does.
    script: policies/as_step.lua
