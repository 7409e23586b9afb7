master:
  sir_aldric:
    name: Sir Aldric
    description: Receives you on the spear, finishes with the sword, and never gives ground.
    theme: armed
    home: iron_fortress
    seniority: 1
    lesson: Take these. X swaps weapons, and F thrusts the spear two cells. D and G trade at my armory.
    gifts: [sword, spear]
    equip: [spear, sword]
    brain: knightly_style
    stats: {max_hp: 100, armor: 3, armed_mastery: 10, damage_bonus: -45%, step_time: 0.7s}
    look: {glyph: A, color: white}

brain:
  knightly_style:
    description: Stands for {patience} with the {far_weapon} set, and draws the {near_weapon} at close quarters.
    script: masters/sir_aldric.lua
    params: {far_weapon: spear, near_weapon: sword, patience: 2s}
