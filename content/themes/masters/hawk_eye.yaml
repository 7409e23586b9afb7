master:
  hawk_eye:
    name: Hawk Eye
    description: Circles at the distance that suits his bow and not yours.
    theme: ranged
    home: wind_valley
    seniority: 1
    lesson: >-
      F or a click shoots. Step until I am in your green band, and waste no plain arrow on a moving man: E and R load
      better ones.
    brain: precise_style
    stats: {max_hp: 420, dexterity: 20, ranged_mastery: 20, damage_bonus: -78%, step_time: 0.6s}
    look: {glyph: H, color: green}

brain:
  precise_style:
    description: >-
      Between shots he takes up to {steps} steps, to the near edge of his optimal band or along it. He tracks a target
      that moves.
    script: masters/hawk_eye.lua
    params: {steps: 3}
