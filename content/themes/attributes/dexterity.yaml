# A speed divides a time, so no amount of it brings the time to zero.
attribute_effect:
  dexterity_unarmed:
    name: Dexterity (Unarmed)
    description: +{speed} attack speed a point.
    params: {speed: 0.5%}
    modifiers: {attack_speed: speed * effective_dexterity}
  dexterity_armed:
    name: Dexterity (Armed)
    description: +{speed} attack speed and +{crit} crit chance a point.
    params: {speed: 0.5%, crit: 0.5%}
    modifiers:
      attack_speed: speed * effective_dexterity
      crit_bonus: crit * effective_dexterity
  dexterity_ranged:
    name: Dexterity (Ranged)
    description: +{aim} accuracy and +{crit} crit damage a point.
    params:
      # Note: at Dexterity 40 even a moving target is always hit, so accuracy gains nothing above that.
      aim: 1%
      crit: 1%
    modifiers:
      accuracy: aim * effective_dexterity
      crit_damage: crit * effective_dexterity
  dexterity_energy:
    name: Dexterity (Energy)
    description: +{speed} cast speed a point.
    params: {speed: 0.5%}
    modifiers: {cast_speed: speed * effective_dexterity}
  dexterity_general:
    name: Dexterity (General)
    description: +{speed} movement speed a point.
    every: actor
    params: {speed: 0.5%}
    modifiers:
      move_speed: speed * effective_dexterity
      step_time: {multiply: 1 / move_speed}
