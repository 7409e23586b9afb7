name: Cornered
description: >
  Your quarterstaff is charged: walk into a wall to flip over them, and make for the doorway. Or press X for the war
  hammer, and Ctrl-bump to throw one out of your way.
ruleset: weapons
seed: 1
map: |
  #############
  #Hg.....#...#
  #dg.....#...#
  #.........b.#
  #....s..#...#
  #.......#...#
  #############
player: H
actors:
  H: {is: hero, grip: 2, equip: [{is: quarterstaff, sp: 3}, {is: war_hammer, sp: 3}]}
  g: goblin
  d: duelist
  s: spearman
  b: battle_axe
