name: Eight goblins on all sides
ruleset: weapons
seed: 1
map: |
  #######
  #.....#
  #.ggg.#
  #.gHg.#
  #.ggg.#
  #.....#
  #######
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield], stats: {max_hp: 500}}
  g: goblin
