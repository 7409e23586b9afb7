talent:
  knock_back:
    description: >-
      A hit that wins a check of Strength against Constitution drives the foe back {distance} cell, and it loses a
      turn.
    precedent: A shield wall gains its ground one shove at a time.
    script: abilities/knock_back.lua
    tree: melee_tree
    level: 3
    params:
      distance: 1
      # What each point of Strength or Constitution adds to its side of the check.
      per_point: 2
      # Strength for both hands on the weapon, beyond the limit that its weight sets.
      two_hands: 2
