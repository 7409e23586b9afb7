weapon:
  shortbow:
    extends: bow_type
    description: "{damage}, weight {weight}. Shoots from afar, and not at what is next to you."
    weight: 3
