weapon:
  core.fists: {damage: 12, interval: 0.5s}

stat:
  combo_window: {of: actor, unit: duration, base: 2s, min: 1t, description: How long a chain waits for its next hit.}
  extra_combo_hits: {of: actor, min: 0}
  finisher: {of: actor, min: 0, description: 'Replaces the multiplier of a chain''s last hit, unless it is 0.'}

ability:
  combo_chain:
    description: Melee hits in a row grow stronger, up to a finisher. Losing health or pausing breaks the chain.
    script: unarmed/combo_chain.lua
    params:
      multipliers: [1.0, 1.1, 1.2, 1.4, 2.0]
