damage_policy:
  dice_and_weight:
    description: The weapon's dice, plus its weight or the wielder's Strength, whichever is less.
    script: policies/dice_and_weight.lua

recovery_policy:
  by_weight:
    description: An attack takes {base}, and {per_weight} more for each point of the weapon's weight.
    script: policies/by_weight.lua
    params: {base: 600t, per_weight: 100t}
