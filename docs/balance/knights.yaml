name: Two knights
ruleset: {is: weapons, rules+: [fair_start]}
seed: 1
map: |
  #########
  #.......#
  #...K...#
  #.......#
  #...H...#
  #.......#
  #...K...#
  #.......#
  #########
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield], stats: {max_hp: 500}}
  K: knight
