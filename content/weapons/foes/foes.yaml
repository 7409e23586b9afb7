actor:
  hero:
    extends: fighter
    description: The player's character.
    stats: {max_hp: 80, strength: 6}
    look: {glyph: "@"}
  rat:
    description: Quick, frail, and too small for a big weapon to hit squarely.
    tags: [beast]
    size: tiny
    brain: chaser
    unarmed: {is: fists, name: Teeth}
    stats: {max_hp: 5, step_time: 0.7turns}
    look: {glyph: r, color: brown}
  goblin:
    description: Slow with its cudgel.
    size: small
    brain: chaser
    unarmed: {is: fists, name: Cudgel, damage: 1d3, weight: 3}
    stats: {max_hp: 16, strength: 1}
    look: {glyph: g, color: green}
  archer:
    description: Keeps its distance, and cannot shoot at what is next to it.
    brain: skirmisher
    equip: [shortbow]
    stats: {max_hp: 12, step_time: 1.2turns}
    look: {glyph: a, color: teal}
  ogre:
    description: Winds up before each blow. Step away, stun it or throw it back.
    tags: [giant]
    size: large
    brain: chaser
    abilities: [ponderous]
    unarmed: {is: fists, name: Tree trunk, damage: 2d4, weight: 6, movesets: [sweep], specials: [knockback]}
    stats: {max_hp: 60, strength: 6, armor: 1, step_time: 1.3turns}
    look: {glyph: O, color: orange}
  skeleton:
    description: Undead. It does not bleed or sicken, and shrugs off frost.
    tags: [undead]
    brain: chaser
    equip: [{is: club, quality: -1}]
    resists: {bleeding: 100%, poisoned: 100%, frost: 50%, fire: -50%}
    stats: {max_hp: 20, strength: 1}
    look: {glyph: z, color: white}
  spearman:
    description: Lunges at whoever stands two cells off in a line, and fends off whoever closes in.
    brain: fencer
    equip: [{is: spear, quality: -1}]
    stats: {max_hp: 16, strength: 1}
    look: {glyph: s, color: gold}
  duelist:
    description: Cuts at you as it circles.
    brain: fencer
    equip: [arming_sword]
    stats: {max_hp: 20, strength: 1}
    look: {glyph: d, color: pink}
  knight:
    description: Armoured, with a shield, and a mace that stuns.
    brain: chaser
    equip: [mace, shield, plate]
    stats: {max_hp: 24, strength: 2, step_time: 1.3turns}
    look: {glyph: K, color: grey}
  lancer:
    description: Quick to lunge, and so frail that any blow fells it.
    brain: fencer
    unarmed: {is: fists, name: Lance, damage: 1d4, weight: 4, movesets: [lunge]}
    stats: {max_hp: 4, strength: 2, step_time: 0.6turns}
    look: {glyph: l, color: blue}
  beetle:
    description: Its shell turns nearly all of a blow. Find a gap in it, or make it bleed.
    tags: [beast]
    size: small
    brain: chaser
    unarmed: {is: fists, name: Mandibles, damage: 1d3, weight: 4}
    stats: {max_hp: 14, armor: 25, step_time: 0.7turns}
    look: {glyph: b, color: violet}
  sleeper:
    extends: goblin
    name: Sleeping goblin
    description: Open to a weapon's critical effect until it wakes.
    statuses: [asleep]

ability:
  ponderous:
    description: Every attack comes {delay} after it is begun.
    script: rules/ponderous.lua
    params: {delay: 1.5turns}

brain:
  fencer:
    description: Looks for the step or bump that strikes the most foes with its weapon's movesets.
    script: brains/fencer.lua
    params:
      # What a blow struck on the move is worth, over one struck standing still.
      footwork: 0.5
  core.expert: {params: {habit: weapons.fencer}}
