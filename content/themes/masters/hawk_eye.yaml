master:
  hawk_eye:
    name: Hawk Eye
    description: Finds the perfect distance before each shot.
    theme: ranged
    home: wind_valley
    seniority: 1
    lesson: F or a click shoots. Keep your foe in the green band; A, S, E and R change arrows.
    brain: precise_style
    stats: {max_hp: 120, dexterity: 20, ranged_mastery: 20, damage_bonus: -65%}
    look: {glyph: H, color: green}

brain:
  precise_style:
    description: Takes up to {steps} steps to reach the optimal band, and tracks a target that moves.
    script: masters/hawk_eye.lua
    params: {steps: 3}
