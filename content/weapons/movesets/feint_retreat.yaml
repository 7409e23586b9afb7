moveset:
  feint_retreat:
    description: >
      Step straight away from a foe to strike it as you leave, for ×{multiplier} damage and ×{recovery_multiplier}
      recovery. Use this to turn it off or on.
    script: movesets/feint_retreat.lua
    action: {key: ctrl+F}
    recovery: 0s
    params:
      multiplier: 0.5
      recovery_multiplier: 1.5
