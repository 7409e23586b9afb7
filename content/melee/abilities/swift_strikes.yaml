talent:
  swift_strikes:
    description: >-
      With one hand on your weapon, each attack has a second blow at {strength} Strength and {attack} attack.
    precedent: A light blade is back before a heavy one has been lifted.
    script: abilities/swift_strikes.lua
    tree: melee_tree
    level: 13
    requires: {all: [subtlety, opportunist]}
    params:
      strength: -3
      # Dexterity, for this blow only.
      attack: -3
      # Whether the first blow takes the penalties too, as in Sil-Q.
      weakens_both: false
