weapon:
  battle_axe:
    extends: axe_type
    description: "{damage}, weight {weight}. Cleaves into every foe around you, and fells what is wooden."
    damage: 1d10
    weight: 6
    movesets: [cleave]
    critical_status: dismembered
