name: 'Themes: the sweet spot'
description: F or a click shoots. Keep foes in the green band; A, S, E and R change ammunition.
ruleset:
  is: themes
  rules:
    - is: waves
      gates: [[19, 5]]
      waves:
        - [imp, imp, imp, imp, imp]
        - [ironclad, slinger, slinger, thug]
seed: 1
player: H
map: |
  #####################
  #...................#
  #...................#
  #.......#.......t...#
  #...................#
  #...H...............#
  #...................#
  #...........#...s...#
  #...................#
  #...................#
  #####################
actors:
  H: {is: adept, theme: ranged, brain: by_theme, stats: {dexterity: 6, focus: 2}}
  t: thug
  s: slinger
