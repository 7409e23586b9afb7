mastery_bonus:
  long_window:
    description: The combo window is {extra} longer.
    level: 10
    params: {extra: 0.5s}
    modifiers: {combo_window: extra}
  heavy_finisher:
    description: The finisher deals ×{multiplier}.
    level: 20
    params: {multiplier: 2.5}
    modifiers: {finisher: {highest: multiplier}}
  sixth_hit:
    description: The chain has {hits} more hit before its finisher.
    level: 30
    params: {hits: 1}
    modifiers: {extra_combo_hits: hits}
  unarmed_strength:
    extends: attribute_mastery
    description: Strength is {bonus} more effective.
    modifiers: {effective_strength: {percent: bonus}}
  flurry:
    description: "{hits} punches, {recovery} apart and outside the chain, every {cooldown}."
    level: 50
    script: unarmed/flurry.lua
    action: {takes: optional target, key: Q}
    cooldown: 30s
    recovery: 100t
    params: {hits: 10}
