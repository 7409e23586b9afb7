talent:
  polearm_mastery:
    description: >-
      +{attack} attack with a polearm. Wait to set it, and until you next act you strike each foe that steps up to
      you.
    precedent: The guards of Gondor meet a rush with grounded spears.
    script: abilities/polearm_mastery.lua
    tree: melee_tree
    level: 4
    params:
      attack: 2
      # Whether one blow spends the set, as in Sil-Q.
      first_only: false
