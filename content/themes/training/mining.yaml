drill:
  mining:
    abstract: true
    trains: strength
    map: |
      #########
      #%%...%%#
      #%.....%#
      #..H%...#
      #%.....%#
      #%%...%%#
      #########
  casual_mining:
    extends: mining
    name: Casual Mining
    description: Click a rock beside you, or walk into it, at least every {grace}.
    script: training/casual_mining.lua
    tier: first_tier
    grace: 3s
  focused_mining:
    extends: mining
    name: Focused Mining
    description: Strike a rock while the rocks glow, once a beat, {streak} beats in a row.
    script: training/focused_mining.lua
    tier: second_tier
    streak: 3
    grace: 2s
    params: {beat: 1.5s, window: 0.5s}
  deep_mining:
    extends: mining
    name: Deep Mining
    description: Strike only the glinting ore, at least every {grace}. It moves after {swings} swings.
    script: training/deep_mining.lua
    tier: third_tier
    streak: 4
    grace: 5s
    params: {swings: 3}
