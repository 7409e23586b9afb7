name: Two ogres
ruleset: {is: weapons, rules+: [fair_start]}
seed: 1
map: |
  #########
  #.......#
  #...O...#
  #.......#
  #...H...#
  #.......#
  #...O...#
  #.......#
  #########
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield], stats: {max_hp: 500}}
  O: ogre
