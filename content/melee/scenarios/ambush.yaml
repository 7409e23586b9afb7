name: An ambush of sleepers
description: The camp is asleep (z) and its watch is unwary (?). Strike each before it notices you, the keenest first.
ruleset: melee
seed: 1
player: H
map: |
  #################
  #H..#.......#...#
  #...#..s..s.....#
  #.d.#.......#.T.#
  #.......O...#...#
  #...#.......#####
  #...#..s.w......#
  #...#........e..#
  #################
actors:
  H: ranger
  s: sleeper
  O: {is: orc_warrior, statuses: [unwary]}
  w: {is: wolf, statuses: [asleep]}
  e: {is: easterling_warrior, statuses: [asleep]}
  T: {is: mountain_troll, statuses: [asleep]}
  d: dagger
