name: Two heroes of the melee ruleset
ruleset: melee
seed: 1
map: |
  ###########
  #.........#
  #.........#
  #.........#
  #.H.....a.#
  #.........#
  #.........#
  #.........#
  ###########
actors:
  H: ranger
  a: {is: ranger, team: enemy}
