format: 1
pack:
  tuned:
    description: An overlay that changes some fixed numbers of the themes pack, so that the themes stay level as they grow.

attribute_effect:
  # Endurance 100 gives a combo window of 7s, not 52s.
  themes.endurance_unarmed: {per_point: 0.05s}
  # The optimal band is at its widest at Focus 80, not 8.
  themes.focus_ranged: {per_point: 0.05}
  themes.dexterity_armed: {crit: 0.05%}
  themes.focus_armed: {per_point: 0.1%}
  themes.strength_ranged: {per_point: 0.85%}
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
