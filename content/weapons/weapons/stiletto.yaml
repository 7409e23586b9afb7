weapon:
  stiletto:
    extends: knife_type
    description: "{damage}, weight {weight}. Very quick. Leaves a stunned or unaware foe bleeding."
    damage: 1d10
    weight: 1
    size: tiny
    movesets: [light]
    critical_status: bleeding
