talent:
  power:
    description: Your melee dice have {sides} more side, and your crit base is {crit_base} higher.
    precedent: Gimli's axe and Boromir's sword win by weight of arm.
    script: abilities/power.lua
    tree: melee_tree
    level: 1
    params: {sides: 1, crit_base: 1}
