arena:
  corridors:
    description: A long file of foes comes round the bends, with no room to shoot or to charge a spell.
    cast: {l: lurker}
    map: |
      ###############
      #H.#.l.#l.l#l.#
      ##.#l#l#.#.#.##
      #..#.#.l.#l.l.#
      #.##l########l#
      #.l..#l.l#.l..#
      ######.#.#l####
      #l.l.l.#l..l.l#
      ###############
  open_field:
    description: Slow foes that hit hard, with a long way to come. The hurlers throw farther than most spells reach.
    cast: {B: {is: boar, stats: {max_hp: 90}}, j: hurler}
    map: |
      %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,j,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %j,,,,,,,,,,,,,H,,,,,,,B,,,,,B%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,,,,,,,j,%
      %,,,,,,j,,,,,,,,,,,,,,,,,,,,,,%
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
    description: One foe with much health, whose blows come too often for a chain or a charge.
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

ability:
  stagger:
    extends: concussion
    description: A hit stuns for {duration}, which is enough to break a charge.
    chance: 100%
    duration: 0.05s

actor:
  lurker:
    description: Waits round a corner, with a blow that breaks a charge.
    brain: chaser
    unarmed: {is: fists, name: Sap, damage: 2, interval: 1s, abilities: [stagger]}
    stats: {max_hp: 36, step_time: 0.6s}
    look: {glyph: l, color: brown}
  hurler:
    description: Plods up, and throws a heavy javelin.
    brain: chaser
    unarmed: {is: fists, name: Javelin, tags: [ranged], damage: 6, interval: 2s, reach: 5}
    stats: {max_hp: 100, step_time: 1.5s}
    look: {glyph: j, color: gold}
  ogre:
    description: As fast as you are, so there is no keeping away from it.
    size: huge
    brain: chaser
    unarmed: {is: fists, name: Club, damage: 2, interval: 1.2s, abilities: [stagger]}
    stats: {max_hp: 1000, armor: 4, step_time: 0.45s}
    look: {glyph: O, color: red}
  harrier:
    description: Shoots, and runs.
    extends: slinger
    brain: {is: skirmisher, distance: 7, retreats: 3}
    unarmed: {is: fists, name: Sling, tags: [ranged], damage: 4, interval: 2s, reach: 8}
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
