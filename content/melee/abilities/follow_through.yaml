talent:
  follow_through:
    name: Follow-Through
    description: After a kill, attack the next foe beside you, anticlockwise. Each further kill carries on.
    precedent: At Amon Hen one stroke runs into the next until the orcs are down.
    script: abilities/follow_through.lua
    tree: melee_tree
    level: 6
    requires: {any: [power, finesse]}
    params:
      # Whether it leaves asleep and unwary foes alone.
      spares_unaware: false
