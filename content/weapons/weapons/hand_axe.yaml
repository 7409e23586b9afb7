weapon:
  hand_axe:
    extends: axe_type
    description: "{damage}, weight {weight}. Maims, draws blood, and fells what is wooden."
    weight: 3
    size: small
    specials: [dismember, bleed]
