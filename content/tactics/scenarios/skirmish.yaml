name: 'Tactics: the bandits'' cave'
description: >-
  Click a blue cell to walk there, and a foe to attack it. Enter ends the turn. Something large lives at the back.
ruleset: tactics
seed: 1
player: [K, R, W]
map: |
  ########################
  #......#........#......#
  #.R....#.....b..#......#
  #..K..........s......B.#
  #.W..........b.........#
  #......#........#......#
  #......#..##..b.#..s...#
  ####.###........#......#
  ####.........b..########
  ########################
actors:
  K: knight
  R: ranger
  W: witch
  b: bandit
  s: slinger
  B: cave_bear
