name: Is the maul worth its weight?
description: A strong hero with a maul in both hands, against two knights.
ruleset: weapons
seed: 3
map: |
  ###########
  #.........#
  #.H.k...k.#
  #.........#
  ###########
player: H
actors:
  H: {is: hero, stats: {strength: 8}, grip: 2, equip: [maul]}
  k: knight
