# An actor gets it through `equip: [new_id]`. It also turns up among the generated items.
format: 1
weapon:
  new_id:
    extends: polearm_type
    description: "{damage}, weight {weight}. Sweeps three cells and lunges. Its special throws a foe back."
    damage: 1d6
    weight: 5
    size: medium
    movesets+: [lunge] # besides the type's sweep
    specials: [{is: force, distance: 3}]
