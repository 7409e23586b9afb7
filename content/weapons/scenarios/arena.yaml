name: The arena
description: Four waves of foes, who drop loot. Step at a foe two cells away to lunge; press G to take an item.
default: true
ruleset:
  is: weapons
  rules:
    - spoils
    - is: waves
      gates: [[1, 1], [15, 1], [15, 9], [1, 9]]
      waves:
        - [rat, rat, rat, rat, rat]
        - [spearman, goblin, archer]
        - [ogre, goblin, rat]
seed: 1
map: |
  #################
  #...............#
  #..h..##.....g..#
  #.....##........#
  #...............#
  #.m.H.....g.....#
  #...s...........#
  #........##.....#
  #..M.....##..a..#
  #...............#
  #################
player: H
actors:
  H: {is: hero, equip: [spear], abilities: [dash]}
  g: goblin
  a: archer
  h: halberd
  m: mace
  M: maul
  s: shield
