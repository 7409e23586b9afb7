talent:
  blocking:
    description: Unless you have just stepped or been pushed, your shield rolls ×{multiplier} dice.
    precedent: Boromir's shield turns blow after blow in Moria.
    script: abilities/blocking.lua
    tree: melee_tree
    needs_skill: evasion
    level: 3
    params: {multiplier: 2}
