master:
  archmage_vera:
    name: Archmage Vera
    description: Has a spell for every distance.
    theme: energy
    home: crystal_spire
    seniority: 1
    lesson: Q, E, R, C and Z cast. Hold a key to charge its spell, and do not spend down to the dregs.
    brain: arcane_style
    stats: {max_hp: 150, focus: 10, energy_mastery: 10, damage_bonus: -75%}
    look: {glyph: V, color: violet}

brain:
  arcane_style:
    description: A Beam from {far} cells or more, a Nova within {near}, and a Bolt charged for {charge} in between.
    script: masters/archmage_vera.lua
    params: {far: 5, near: 2, charge: 1.5s}
