name: A spearman, a duelist and an archer
ruleset: {is: weapons, rules+: [fair_start]}
seed: 1
map: |
  #########
  #.......#
  #.s...d.#
  #.......#
  #...H...#
  #.......#
  #...a...#
  #.......#
  #########
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield], stats: {max_hp: 500}}
  s: spearman
  d: duelist
  a: archer
