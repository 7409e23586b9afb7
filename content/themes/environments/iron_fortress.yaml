environment:
  iron_fortress:
    name: Iron Fortress
    description: Narrow passages and armoured guards. The armory has one weapon of each class.
    foes: [man_at_arms, pikeman, man_at_arms]
    fixtures: {d: dagger, s: sword, a: axe, p: spear, h: hammer}
    map: |
      #################
      #dsaph#....G....#
      #.....#.###.###.#
      #.....#.#.....#.#
      #.......#.###.#.#
      #.H.M...........#
      #.......#.###.#G#
      #.....#.#.....#.#
      #.....#.###.###.#
      #.....#....G....#
      #################

actor:
  man_at_arms:
    name: Man-at-arms
    description: Mail blunts a punch more than a blade.
    brain: chaser
    unarmed: {is: fists, name: Mace, damage: 10, interval: 2s}
    stats: {max_hp: 40, armor: 5, step_time: 0.7s}
    look: {glyph: m, color: grey}
  pikeman:
    description: Strikes over the shoulder of the guard in front.
    brain: chaser
    unarmed: {is: fists, name: Pike, damage: 7, interval: 2s, reach: 2}
    stats: {max_hp: 30, armor: 3, step_time: 0.7s}
    look: {glyph: p, color: white}
