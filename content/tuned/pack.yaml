format: 1
pack:
  tuned:
    description: An overlay that corrects two numbers of the themes pack which look like slips of the pen.

attribute_effect:
  # Endurance 100 gives a combo window of 7s, not 52s.
  themes.endurance_unarmed: {per_point: 0.05s}
  # The optimal band is at its widest at Focus 80, not 8.
  themes.focus_ranged: {per_point: 0.05}
