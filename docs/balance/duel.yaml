name: Two heroes, from a random start
ruleset: {is: weapons, rules+: [fair_start]}
seed: 1
map: |
  #########
  #.......#
  #.......#
  #.......#
  #.H...a.#
  #.......#
  #.......#
  #.......#
  #########
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield]}
  a: {is: hero, brain: fencer, equip: [spear, shield], team: enemy}
