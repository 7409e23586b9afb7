name: 'Crossover: three packs, one blow'
description: Build a combo, then run at a foe and lunge from two cells away. Lunge, Charge and the chain all count.
ruleset: crossover
seed: 1
player: H
map: |
  ###############
  #.............#
  #.......g.....#
  #.............#
  #.H......g..O.#
  #.............#
  #.......g.....#
  #.............#
  ###############
actors:
  H:
    is: fighter
    theme: unarmed
    brain: chaser
    equip: [weapons.spear]
    abilities: [melee.charge, melee.follow_through]
    stats: {max_hp: 80, strength: 3, endurance: 6}
    look: {glyph: "@", sprite: {sheet: content/weapons/sprites.png, size: 16, cell: [0, 0]}}
  g: weapons.goblin
  O: weapons.ogre
