name: An ogre in a cell
ruleset: weapons
seed: 1
map: |
  ####
  #H.#
  #.O#
  ####
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield], stats: {max_hp: 500}}
  O: ogre
