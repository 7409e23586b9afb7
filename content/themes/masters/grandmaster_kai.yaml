master:
  grandmaster_kai:
    name: Grandmaster Kai
    description: Strikes like a scorpion, and is gone.
    theme: unarmed
    home: desert_temple
    seniority: 2
    lesson: A chain outlasts a retreat. Strike, sprint clear with Shift, and come back to finish it.
    abilities: [sprint]
    brain: desert_style
    stats: {max_hp: 90, endurance: 6, unarmed_mastery: 20, step_time: 0.35s}
    look: {glyph: K, color: gold}

brain:
  desert_style:
    description: Darts in for {blows} punches, then makes {retreats} moves away, sprinting while he has the stamina.
    script: masters/grandmaster_kai.lua
    params: {blows: 2, retreats: 2}
