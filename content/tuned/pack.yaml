format: 1
pack:
  tuned:
    description: An overlay on the themes pack. It keeps the four themes level as they grow, and mastery a slight edge.

attribute_effect:
  # Endurance 100 gives a combo window of 7s, not 52s.
  themes.endurance_unarmed: {per_point: 0.05s}
  # The optimal band is at its widest at Focus 80, not 8.
  themes.focus_ranged: {per_point: 0.05}
  # Armed gains less from these two, and starts with stronger weapons.
  themes.dexterity_armed: {crit: 0.05%}
  themes.focus_armed: {per_point: 0.1%}
  themes.strength_ranged: {per_point: 0.85%}
  # Energy grows through its damage, as the others do, and not in a rush through its pool.
  themes.strength_energy: {per_point: 1.3%}
  themes.focus_energy: {pool: 1, regen: 0.125}

weapon:
  core.fists: {damage: 16}
  themes.dagger: {damage: 16}
  themes.sword: {damage: 29, bonus: 5%}
  themes.axe: {damage: 44}
  themes.spear: {damage: 28}
  themes.hammer: {damage: 66}

ability:
  themes.blast: {damage: 75}
  themes.nova: {damage: 140}

mastery_bonus:
  themes.heavy_finisher: {multiplier: 2.1}
  themes.unarmed_strength: {bonus: 2%}
  themes.weapon_expertise: {bonus: 5%}
  themes.fast_charge: {sooner: 0.25s}
  themes.unlimited: {duration: 4s}
