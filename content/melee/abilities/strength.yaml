talent:
  strength:
    description: +{bonus} Strength.
    precedent: No one hero's trick, only what a life under arms leaves behind.
    script: abilities/strength.lua
    tree: melee_tree
    level: 20
    params: {bonus: 1}
    modifiers: {strength: bonus}
