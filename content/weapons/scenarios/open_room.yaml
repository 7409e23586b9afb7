name: The open room
description: >
  They come from every side, so let them gather: the greatsword strikes all round. Keep both hands on it, as it is
  heavy. X changes to the reaper blade or the longsword.
ruleset:
  is: weapons
  rules:
    - is: waves
      gates: [[1, 1], [11, 1], [11, 7], [1, 7]]
      waves:
        - [goblin, skeleton, rat, goblin, skeleton, rat, goblin, rat]
seed: 1
map: |
  #############
  #g....z....g#
  #...........#
  #...........#
  #d....H....d#
  #...........#
  #...........#
  #g....r....z#
  #############
player: H
actors:
  H: {is: hero, grip: 2, equip: [greatsword, reaper_blade, longsword]}
  g: goblin
  r: rat
  z: skeleton
  d: duelist
