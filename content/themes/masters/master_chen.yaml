master:
  master_chen:
    name: Master Chen
    description: Stays close, and lets each punch lead to the next.
    theme: unarmed
    home: forest_dojo
    seniority: 1
    lesson: >-
      Walk into a foe to punch; five in a row end in a finisher. Strike at me while I flow, and I throw you. Wait until
      I rest, and land your whole chain.
    brain: flowing_style
    stats: {max_hp: 200, dexterity: 40, unarmed_mastery: 10, damage_bonus: -70%}
    look: {glyph: C, color: orange}

brain:
  flowing_style:
    description: >-
      From hit {flow_from} of a chain he turns a melee blow aside, and throws its maker for {throw}. After the finisher
      he circles and rests for {rest}.
    script: masters/master_chen.lua
    params: {flow_from: 1, throw: 10, rest: 2.5s}
