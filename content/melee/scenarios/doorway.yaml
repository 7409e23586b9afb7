name: A doorway to hold
description: Wait to set your spear, and stay put for the shield and the stance. Step out and they will surround you.
ruleset:
  is: melee
  rules+:
    - is: waves
      gates: [[13, 1], [13, 7]]
      waves:
        - [wolf, wolf, orc_warrior, orc_soldier]
        - [mountain_troll, easterling_warrior, orc_warrior]
seed: 1
player: H
map: |
  ###############
  #....#........#
  #.g..#.....o..#
  #....#........#
  #....H......o.#
  #....#........#
  #.l..#.....o..#
  #....#........#
  ###############
actors:
  H: guardsman
  o: orc_soldier
  g: glaive
  l: longsword
