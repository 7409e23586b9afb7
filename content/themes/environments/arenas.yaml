arena:
  corridors:
    description: No straight run is long enough for a bow.
    cast: {t: {is: thug, stats: {max_hp: 60}}}
    map: |
      #############
      #H.#...#...t#
      ##.#.#.#.#.##
      #..#.#t..#..#
      #.##.######.#
      #.t...#t....#
      #############
  open_field:
    description: Slow foes that hit hard, with a long way to come.
    cast: {B: {is: boar, stats: {max_hp: 90}}}
    map: |
      %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,B,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,H,,,,,,,,B,,,,,,B%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,B,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
  swarm:
    description: Many frail foes, all at once.
    cast: {i: imp}
    map: |
      *************
      *.......ii..*
      *........ii.*
      *..H......ii*
      *........ii.*
      *.......ii..*
      *************
  single_boss:
    description: One foe with much health, whose blows come too often for a chain.
    cast: {O: ogre}
    map: |
      ###########
      #:::::::::#
      #:::::::::#
      #::H:::O::#
      #:::::::::#
      #:::::::::#
      ###########
  moving_targets:
    description: Foes that are faster than you, and never stand still for long.
    cast: {h: harrier}
    map: |
      %%%%%%%%%%%%%%%%%%%%%
      %,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,h,,,%
      %,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,%
      %,,h,,,,,,H,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,h,,%
      %,,,,,,,,,,,,,,,,,,,%
      %%%%%%%%%%%%%%%%%%%%%
  armored_foes:
    description: Armour that stops a punch and most of a sword.
    cast: {I: ironclad}
    map: |
      #######################
      #.....................#
      #..................I..#
      #.....................#
      #..........H.......I..#
      #.....................#
      #.....................#
      #.....................#
      #######################

actor:
  ogre:
    description: As fast as you are, so there is no keeping away from it.
    size: huge
    brain: chaser
    unarmed: {is: fists, name: Club, damage: 3, interval: 1s}
    stats: {max_hp: 600, step_time: 0.45s}
    look: {glyph: O, color: red}
  harrier:
    description: Shoots, and runs.
    extends: slinger
    brain: {is: skirmisher, distance: 6, retreats: 3}
    unarmed: {is: fists, name: Sling, tags: [ranged], damage: 4, interval: 2s, reach: 7}
    stats: {step_time: 0.4s}
    look: {glyph: h}
  challenger:
    description: An untrained character with a sword and an axe, for trying one fight in each theme.
    extends: adept
    brain: by_theme
    equip: [sword, axe]
  unarmed_challenger: {extends: challenger, theme: unarmed}
  armed_challenger: {extends: challenger, theme: armed}
  ranged_challenger: {extends: challenger, theme: ranged}
  energy_challenger: {extends: challenger, theme: energy}
