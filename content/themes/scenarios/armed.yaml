name: 'Themes: the weapon rack'
description: X swaps weapons; D and G trade one for another on the floor. The ironclad wants an axe or a hammer.
ruleset:
  is: themes
  rules:
    - is: waves
      gates: [[13, 1], [13, 7]]
      waves:
        - [imp, imp, slinger]
        - [ironclad, thug]
seed: 1
player: H
map: |
  ###############
  #.d...........#
  #.s....#...t..#
  #.h....#......#
  #...H.........#
  #......#......#
  #......#......#
  #.............#
  ###############
actors:
  H: {is: adept, theme: armed, brain: by_theme, equip: [spear, axe], stats: {strength: 10, dexterity: 10}}
  t: thug
  d: dagger
  s: sword
  h: hammer
