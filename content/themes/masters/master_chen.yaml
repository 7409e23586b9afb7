master:
  master_chen:
    name: Master Chen
    description: Stays close, and lets each punch lead to the next.
    theme: unarmed
    home: forest_dojo
    seniority: 1
    lesson: Walk into a foe to punch. Five in a row end in a finisher, unless you are hit first.
    brain: flowing_style
    stats: {max_hp: 120, dexterity: 40, unarmed_mastery: 10, damage_bonus: -45%}
    look: {glyph: C, color: orange}

brain:
  flowing_style:
    description: From hit {flow_from} of a chain he turns melee blows aside. After the finisher he circles and rests.
    script: masters/master_chen.lua
    params: {flow_from: 2, rest: 1.5s}
