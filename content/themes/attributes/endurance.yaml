attribute_effect:
  endurance_unarmed:
    name: Endurance (Unarmed)
    description: +{per_point} combo window a point.
    # Note: one point is worth ten mastery levels, and Endurance 100 gives a window of 52s.
    params: {per_point: 0.5s}
    modifiers: {combo_window: per_point * effective_endurance}
  endurance_armed:
    name: Endurance (Armed)
    description: +{per_point} damage reduction a point.
    params:
      per_point: 1%
      # Turns a total of x into x / (1 + x).
      diminishing: false
    modifiers:
      damage_reduction: per_point * effective_endurance / (1 + diminishing * per_point * effective_endurance)
  endurance_ranged:
    name: Endurance (Ranged)
    description: +{per_point} reload speed a point.
    params: {per_point: 1%}
    modifiers: {reload_speed: per_point * effective_endurance}
  endurance_energy:
    name: Endurance (Energy)
    description: +{cooldowns} cooldown reduction and +{heat} overheat resistance a point.
    params: {cooldowns: 1%, heat: 1%}
    modifiers:
      cooldown_reduction: cooldowns * effective_endurance
      overheat_resistance: heat * effective_endurance
  endurance_general:
    name: Endurance (General)
    description: +{health} health and +{regen} stamina regeneration a point.
    every: actor
    params: {health: 1, regen: 1%}
    modifiers:
      max_hp: health * effective_endurance
      stamina_regen: {percent: regen * effective_endurance}
