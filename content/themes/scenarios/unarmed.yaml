name: 'Themes: the chain'
description: Bump a foe to punch. Five punches without being hurt end in a finisher, so step away before a thug swings.
ruleset:
  is: themes
  rules:
    - is: waves
      gates: [[1, 1], [11, 5]]
      waves:
        - [imp, imp, imp]
        - [thug, slinger]
seed: 1
player: H
map: |
  #############
  #...........#
  #....#...t..#
  #..H........#
  #....#......#
  #...........#
  #############
actors:
  H: {is: adept, brain: by_theme, stats: {strength: 7, endurance: 3}}
  t: thug
