name: Four lancers
ruleset: {is: weapons, rules+: [fair_start]}
seed: 1
map: |
  #########
  #l.....l#
  #.......#
  #.......#
  #...H...#
  #.......#
  #.......#
  #l.....l#
  #########
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield], stats: {max_hp: 500}}
  l: lancer
