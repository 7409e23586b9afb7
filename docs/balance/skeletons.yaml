name: Four skeletons in a hallway
ruleset: weapons
seed: 1
map: |
  ##############
  #..H...zzzz..#
  ##############
actors:
  H: {is: hero, brain: fencer, equip: [spear, shield], stats: {max_hp: 500}}
  z: skeleton
