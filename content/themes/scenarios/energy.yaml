name: 'Themes: the pool'
description: Q Bolt, E Blast, R Beam, C Nova, Z Surge. Hold a key to charge, and let go before it burns. Mind the heat.
ruleset:
  is: themes
  rules:
    - is: waves
      gates: [[13, 1], [13, 7]]
      waves:
        - [imp, imp, imp, imp, imp, imp, imp, imp, slinger]
        - [ironclad, thug, slinger, acolyte]
seed: 1
player: H
map: |
  ###############
  #.............#
  #.....#....t..#
  #.............#
  #..H..........#
  #.............#
  #.....#....c..#
  #.............#
  ###############
actors:
  H: {is: adept, theme: energy, brain: by_theme, stats: {focus: 6, endurance: 4}}
  t: thug
  c: acolyte
