name: The arena
description: Four waves and four weapons. Step at a foe two cells away to lunge; press G on a weapon to take it.
default: true
ruleset:
  is: weapons
  rules:
    - is: waves
      gates: [[1, 1], [15, 1], [15, 9], [1, 9]]
      waves:
        - [rat, rat, rat, rat, rat]
        - [spearman, goblin, archer]
        - [ogre, goblin, rat, rat]
seed: 1
map: |
  #################
  #...............#
  #..h..##.....g..#
  #.....##........#
  #...............#
  #.m.H.....g.....#
  #...............#
  #........##.....#
  #..M.....##..a..#
  #...............#
  #################
actors:
  H: {is: hero, equip: [spear], abilities: [dash]}
  g: goblin
  a: archer
  h: halberd
  m: mace
  M: maul
