attribute_effect:
  strength_damage:
    abstract: true
    description: +{per_point} damage a point.
    params: {per_point: 0%}
    modifiers:
      strength_damage: per_point * effective_strength
      damage_per_strength: per_point
  strength_unarmed: {extends: strength_damage, name: Strength (Unarmed), per_point: 2%}
  strength_armed: {extends: strength_damage, name: Strength (Armed), per_point: 2%}
  strength_ranged: {extends: strength_damage, name: Strength (Ranged), per_point: 0.5%}
  strength_energy: {extends: strength_damage, name: Strength (Energy), per_point: 0.5%}
  strength_general:
    name: Strength (General)
    description: +{per_point} carry capacity a point.
    every: actor
    params: {per_point: 1}
    modifiers: {carry_capacity: per_point * effective_strength}
