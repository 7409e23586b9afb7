talent:
  subtlety:
    description: Your crit base changes by {crit_base} with one hand on your weapon and the other empty.
    precedent: Strider travels with a blade and no shield.
    script: abilities/subtlety.lua
    tree: melee_tree
    level: 8
    requires: {all: [finesse]}
    params:
      crit_base: -2
      # Whether a hand-and-a-half weapon in one hand counts. In Sil-Q it does not.
      hand_and_a_half: true
