talent:
  controlled_fury:
    description: >-
      Once in an action that kills, after any Follow-Through, attack one more foe beside you, a fresh one if you can.
    precedent: A veteran presses on while the enemy's line is still open.
    script: abilities/controlled_fury.lua
    tree: melee_tree
    level: 9
    requires: {all: [polearm_mastery, follow_through]}
    params:
      # Whether it leaves asleep and unwary foes alone.
      spares_unaware: false
