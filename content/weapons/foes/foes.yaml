actor:
  hero:
    extends: fighter
    stats: {max_hp: 60, strength: 6}
    look: {glyph: "@"}
  rat:
    description: Quick and frail.
    size: tiny
    brain: chaser
    unarmed: {is: fists, name: Teeth}
    stats: {max_hp: 6, step_time: 0.7turns}
    look: {glyph: r, color: brown}
  goblin:
    size: small
    brain: chaser
    unarmed: {is: fists, name: Cudgel, damage: 1d3, weight: 4}
    stats: {max_hp: 16, strength: 1}
    look: {glyph: g, color: green}
  archer:
    description: Keeps its distance, and cannot shoot at what is next to it.
    brain: skirmisher
    unarmed: {is: fists, name: Bow, tags: [ranged], damage: 1d4, weight: 8, reach: 5, min_reach: 2}
    stats: {max_hp: 12, step_time: 1.2turns}
    look: {glyph: a, color: teal}
  ogre:
    description: Winds up before each blow. Step away, stun it or throw it back.
    size: large
    brain: chaser
    abilities: [ponderous]
    unarmed: {is: fists, name: Tree trunk, damage: 2d4, weight: 8, movesets: [sweep]}
    stats: {max_hp: 60, strength: 6, armor: 1, step_time: 1.3turns}
    look: {glyph: O, color: orange}

ability:
  ponderous:
    description: Every attack comes {delay} after it is begun.
    script: rules/ponderous.lua
    params: {delay: 1.5turns}
