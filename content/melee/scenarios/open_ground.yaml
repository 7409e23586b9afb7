name: A charge across open ground
description: Step toward a foe and then attack to charge. Knock it back, step up and charge again. M is a Mighty Blow.
ruleset: melee
seed: 1
player: H
map: |
  #####################
  #...................#
  #..............o....#
  #.x...............W.#
  #..H.......o........#
  #.b.............O...#
  #..............o....#
  #...................#
  #####################
actors:
  H: rider
  o: orc_soldier
  O: orc_warrior
  W: wolf
  x: great_axe
  b: bastard_sword
