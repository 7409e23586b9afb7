attribute_effect:
  focus_unarmed:
    name: Focus (Unarmed)
    description: +{per_point} combo window a point.
    params: {per_point: 0.5%}
    modifiers: {combo_window: {percent: per_point * effective_focus}}
  focus_armed:
    name: Focus (Armed)
    description: +{per_point} to a weapon's damage and to armour a point.
    params: {per_point: 0.5%}
    modifiers:
      equipment_effect: per_point * effective_focus
      armor: {multiply: equipment_effect}
  focus_ranged:
    name: Focus (Ranged)
    description: The optimal band is {per_point} cells wider a point.
    # Note: the band is as wide as it gets at Focus 8, or 4 with mastery 10, which leaves mastery 40 nothing to add.
    params: {per_point: 0.5}
    modifiers: {optimal_widening: per_point * effective_focus}
  focus_energy:
    name: Focus (Energy)
    description: +{pool} energy and +{regen} energy a second a point.
    every: actor
    # Note: from Focus 30, a Bolt's cost comes back within its cast.
    params: {pool: 5, regen: 0.5}
    modifiers:
      max_energy: pool * effective_focus * has_energy
      energy_regen: regen * effective_focus
  focus_general:
    name: Focus (General)
    description: +{per_point} training speed a point.
    every: actor
    params: {per_point: 1%}
    modifiers: {training_speed: per_point * effective_focus}
