damage_policy:
  dice_and_weight:
    description: The weapon's dice, plus its weight or the wielder's Strength, whichever is less.
    script: policies/dice_and_weight.lua

recovery_policy:
  by_weight:
    description: >
      An attack takes {base}, and {per_weight} more for each point of the weapon's weight.
      Each point of Strength short of the weapon's requirement adds {per_missing_strength}.
    script: policies/by_weight.lua
    params: {base: 600t, per_weight: 100t, per_missing_strength: 15%}

stat:
  two_hand_boost: {of: actor, base: 1.5, min: 0, description: Multiplies Strength while both hands are on the weapon.}
