# Each is a cell of the sheet beside this file. A child that has its own glyph or colour has no sprite.
actor:
  weapons.hero: {look: {sprite: {sheet: sprites.png, size: 16, cell: [0, 0]}}}
  weapons.rat: {look: {sprite: {sheet: sprites.png, size: 16, cell: [1, 0]}}}
  weapons.goblin: {look: {sprite: {sheet: sprites.png, size: 16, cell: [2, 0]}}}
  weapons.archer: {look: {sprite: {sheet: sprites.png, size: 16, cell: [3, 0]}}}
  weapons.ogre: {look: {sprite: {sheet: sprites.png, size: 16, cell: [4, 0]}}}
  weapons.spearman: {look: {sprite: {sheet: sprites.png, size: 16, cell: [5, 0]}}}
  weapons.skeleton: {look: {sprite: {sheet: sprites.png, size: 16, cell: [6, 0]}}}
  weapons.duelist: {look: {sprite: {sheet: sprites.png, size: 16, cell: [7, 0]}}}
  weapons.knight: {look: {sprite: {sheet: sprites.png, size: 16, cell: [0, 1]}}}
  weapons.lancer: {look: {sprite: {sheet: sprites.png, size: 16, cell: [1, 1]}}}
  weapons.beetle: {look: {sprite: {sheet: sprites.png, size: 16, cell: [2, 1]}}}
weapon:
  weapons.knife_type: {look: {sprite: {sheet: sprites.png, size: 16, cell: [0, 2]}}}
  weapons.sword_type: {look: {sprite: {sheet: sprites.png, size: 16, cell: [1, 2]}}}
  weapons.axe_type: {look: {sprite: {sheet: sprites.png, size: 16, cell: [2, 2]}}}
  weapons.spear_type: {look: {sprite: {sheet: sprites.png, size: 16, cell: [3, 2]}}}
  weapons.polearm_type: {look: {sprite: {sheet: sprites.png, size: 16, cell: [4, 2]}}}
  weapons.club_type: {look: {sprite: {sheet: sprites.png, size: 16, cell: [5, 2]}}}
  weapons.hammer_type: {look: {sprite: {sheet: sprites.png, size: 16, cell: [6, 2]}}}
  weapons.bow_type: {look: {sprite: {sheet: sprites.png, size: 16, cell: [7, 2]}}}
item:
  weapons.shield: {look: {sprite: {sheet: sprites.png, size: 16, cell: [0, 3]}}}
  weapons.plate: {look: {sprite: {sheet: sprites.png, size: 16, cell: [1, 3]}}}
terrain:
  core.floor: {look: {sprite: {sheet: sprites.png, size: 16, cell: [0, 4]}}}
  core.wall: {look: {sprite: {sheet: sprites.png, size: 16, cell: [1, 4]}}}
  weapons.barricade: {look: {sprite: {sheet: sprites.png, size: 16, cell: [2, 4]}}}
