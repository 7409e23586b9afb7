talent:
  finesse:
    description: Your melee crit base changes by {crit_base}.
    precedent: Aragorn puts the point exactly where he means to.
    script: abilities/finesse.lua
    tree: melee_tree
    level: 2
    params: {crit_base: -2}
