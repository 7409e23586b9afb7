name: Six rats
ruleset: {is: weapons, rules+: [fair_start]}
seed: 1
map: |
  #########
  #.......#
  #.r.r.r.#
  #.......#
  #...H...#
  #.......#
  #.r.r.r.#
  #.......#
  #########
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield], stats: {max_hp: 500}}
  r: rat
