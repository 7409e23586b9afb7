master:
  archmage_vera:
    name: Archmage Vera
    description: Has a spell for every distance, and walks through them in turn.
    theme: energy
    home: crystal_spire
    seniority: 1
    lesson: >-
      Q, E, R, C and Z cast. Quick Bolts will empty your pool long before I fall. Hold the key: a charged spell does
      three times as much for the same energy.
    brain: arcane_style
    stats: {max_hp: 700, focus: 40, energy_mastery: 10, damage_bonus: -90%}
    look: {glyph: V, color: violet}

brain:
  arcane_style:
    description: >-
      A Beam from {far} cells, a Bolt charged for {charge}, a Blast, and a Nova from {near}. She takes up to {steps}
      steps before each.
    script: masters/archmage_vera.lua
    params: {far: 5, near: 2, charge: 1.5s, steps: 3}
