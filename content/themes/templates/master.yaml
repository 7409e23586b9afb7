# With this pack loaded, the campaign comes to this master when it is its turn in its theme.
format: 1
master:
  new_id:
    name: New Id
    description: Never strikes first, and then never lets go.
    theme: armed
    home: forest_dojo
    seniority: 2 # after Sir Aldric
    lesson: Let them begin it. One good blow is enough.
    equip: [themes.hammer]
    brain: new_id_style
    stats: {max_hp: 120, damage_bonus: -60%}
    look: {color: teal}

brain:
  new_id_style:
    description: Stands still until it is attacked, and then presses on for {anger}.
    script: masters/new_id.lua
    params: {anger: 5s}
