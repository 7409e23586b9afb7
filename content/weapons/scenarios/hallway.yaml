name: The hallway
description: >
  They can only come in a file. The partisan runs through two at a time. Press X for the halberd, and see it catch on
  the walls; the pike behind you strikes over the first in line.
ruleset: weapons
seed: 1
map: |
  ####################
  #...###########.Kz.#
  #.p...H..g.g.z.g.zg#
  #...###########..K.#
  ####################
player: H
actors:
  H: {is: hero, equip: [partisan, halberd]}
  p: pike
  g: goblin
  z: skeleton
  K: knight
