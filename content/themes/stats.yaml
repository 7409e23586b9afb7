stat:
  core.max_hp: {base: 100}
  core.step_time: {base: 0.5s}

  # The four attributes. Fractions are kept, and effects count whole points.
  max_attribute: {of: actor, base: 9999}
  core.strength: {max: max_attribute}
  core.dexterity: {max: max_attribute}
  focus: {of: actor, max: max_attribute}
  endurance: {of: actor, max: max_attribute}
  effective_strength: {of: actor, base: floor(strength), min: 0, description: The points that its effects count.}
  effective_dexterity: {of: actor, base: floor(dexterity), min: 0, description: The points that its effects count.}
  effective_focus: {of: actor, base: floor(focus), min: 0, description: The points that its effects count.}
  effective_endurance: {of: actor, base: floor(endurance), min: 0, description: The points that its effects count.}

  # Any theme.
  strength_damage: {of: actor, unit: percent, description: What Strength adds to damage.}
  damage_per_strength: {of: actor, unit: percent, description: What a point lent to one blow adds to it.}
  damage_bonus: {of: actor, unit: percent, min: -100%}
  versatility: {of: actor, unit: percent, min: -100%, description: A damage multiplier of its own.}
  attack_speed: {of: actor, unit: percent, base: 100%, min: 1%}
  crit_bonus: {of: actor, unit: percent, description: Added to the crit policy's chance.}
  crit_damage: {of: actor, unit: percent, description: Added to the crit policy's multiplier.}
  penetration: {of: actor, unit: percent, min: 0%, max: 100%, description: The share of armour that it ignores.}
  damage_reduction: {of: actor, unit: percent, max: 40%, description: Taken off damage after armour.}
  move_speed: {of: actor, unit: percent, base: 100%, min: 1%}
  carry_capacity: {of: actor, base: 10, description: The most weight that it can pick up in all.}
  training_speed: {of: actor, unit: percent, base: 100%, min: 0%}
  stamina: {of: actor, pool: true, base: max_stamina, min: 0, max: max_stamina}
  max_stamina: {of: actor, base: 100, min: 0}
  stamina_regen: {of: actor, base: 10, min: 0, description: Each second.}
  fighting: {of: actor, min: 0, max: 1, description: '1 in combat, for formulas to read.'}

status:
  core.in_combat:
    modifiers: {fighting: 1}
