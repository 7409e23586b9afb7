weapon:
  reaper_blade:
    extends: polearm_type
    description: "{damage}, weight {weight}. Reaps a wide arc clockwise from its target, given room."
    damage: 2d6
    weight: 7
    movesets: [scythe_arc]
    critical_status: bleeding
