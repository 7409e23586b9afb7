talent:
  opportunist:
    description: Strike a foe before it steps away from you. This blow never knocks back.
    precedent: An orc that turns to run from a Ranger does not get far.
    script: abilities/opportunist.lua
    tree: melee_tree
    needs_skill: stealth
    level: 7
    tags: [no_knock_back]
