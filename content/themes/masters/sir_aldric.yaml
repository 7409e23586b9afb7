master:
  sir_aldric:
    name: Sir Aldric
    description: Receives you on the spear, finishes with the sword, and never gives ground.
    theme: armed
    home: iron_fortress
    seniority: 1
    lesson: >-
      Choose the weapon for the foe. A sword only rings on my plate, so swap to the axe with X. D and G trade at my
      armory.
    gifts: [axe, sword]
    equip: [spear, sword]
    brain: knightly_style
    stats: {max_hp: 220, armor: 12, armed_mastery: 10, damage_bonus: -70%, step_time: 0.7s}
    look: {glyph: A, color: white}

brain:
  knightly_style:
    description: >-
      Walks up with the {far_weapon} set, and thrusts from its full reach for up to {patience}. Then he closes in with
      the {near_weapon}.
    script: masters/sir_aldric.lua
    params: {far_weapon: spear, near_weapon: sword, patience: 2s}
