name: 'Themes: every bonus'
description: Mastery 50 in all four. V chooses a theme between waves, and Shift+V shifts in the middle of one.
ruleset:
  is: themes
  rules:
    - is: waves
      gates: [[1, 1], [17, 1], [17, 9], [1, 9]]
      pause: 12s
      waves:
        - [imp, imp, imp, imp, imp, imp, imp, imp, slinger, slinger]
        - [ironclad, ironclad, thug, thug, acolyte, acolyte]
seed: 1
player: H
map: |
  ###################
  #.................#
  #....#.......#..t.#
  #.................#
  #.................#
  #....H..........c.#
  #.................#
  #.................#
  #....#.......#..t.#
  #.................#
  ###################
actors:
  H:
    is: adept
    theme: armed
    brain: by_theme
    equip: [sword, axe, hammer]
    stats:
      max_hp: 150
      strength: 20
      dexterity: 20
      focus: 20
      endurance: 20
      unarmed_mastery: 50
      armed_mastery: 50
      ranged_mastery: 50
      energy_mastery: 50
  t: thug
  c: acolyte
