talent:
  charge:
    description: >-
      After a step within {degrees} degrees of your attack, its first blow has +{strength} Strength and +{attack}
      attack.
    precedent: Théoden leads the Riders down onto the Pelennor.
    script: abilities/charge.lua
    tree: melee_tree
    level: 5
    params:
      # The weapon's weight still limits Strength, so a strong arm with a light weapon gains no damage.
      strength: 3
      # Dexterity, for this blow only.
      attack: 3
      degrees: 45
