name: Two adepts of one theme
ruleset: themes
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
  H: unarmed_challenger
  a: {is: unarmed_challenger, team: enemy}
