weapon:
  hand_axe:
    extends: axe_type
    description: "{damage}, weight {weight}. Maims, draws blood, and fells what is wooden."
    damage: 1d3
    weight: 2
    size: small
    specials: [dismember, bleed]
