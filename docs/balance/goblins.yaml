name: Six goblins
ruleset: {is: weapons, rules+: [fair_start]}
seed: 1
map: |
  #########
  #.......#
  #.g.g.g.#
  #.......#
  #...H...#
  #.......#
  #.g.g.g.#
  #.......#
  #########
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield], stats: {max_hp: 500}}
  g: goblin
