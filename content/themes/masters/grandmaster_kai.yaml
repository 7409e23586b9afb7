master:
  grandmaster_kai:
    name: Grandmaster Kai
    description: Strikes like a scorpion, and is gone.
    theme: unarmed
    home: desert_temple
    seniority: 2
    lesson: >-
      My chain outlasts a retreat, unless you break it. Chase me and you strike only sand. Stand your ground, and hit
      me as I come.
    abilities: [sprint]
    brain: desert_style
    stats: {max_hp: 110, endurance: 10, unarmed_mastery: 20, damage_bonus: -50%, step_time: 0.35s}
    look: {glyph: K, color: gold}

brain:
  desert_style:
    description: >-
      Darts in for {blows} punches, then makes {retreats} moves away, sprinting while he has the stamina. He slips the
      melee blow of anyone who has moved in the last {slips_for}.
    script: masters/grandmaster_kai.lua
    params: {blows: 2, retreats: 2, slips_for: 2s}
