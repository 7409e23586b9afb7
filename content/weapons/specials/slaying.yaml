special:
  slaying:
    description: Deals ×{multiplier} damage to any {prey} creature.
    script: specials/slaying.lua
    params:
      # A tag or an id.
      prey: undead
      multiplier: 4
  beast_slaying: {extends: slaying, prey: beast}
  giant_slaying: {extends: slaying, prey: giant}
