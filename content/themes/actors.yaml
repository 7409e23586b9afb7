actor:
  adept:
    description: The player's character.
    extends: fighter
    theme: unarmed
    abilities: [sprint]
    look: {glyph: "@"}
  imp:
    description: Quick and frail, and never alone.
    size: tiny
    brain: chaser
    unarmed: {is: fists, name: Claws, damage: 3, interval: 1s}
    stats: {max_hp: 20, step_time: 0.4s}
    look: {glyph: i, color: pink}
  thug:
    description: Hits slowly enough for a whole chain to fit between two blows.
    brain: chaser
    unarmed: {is: fists, name: Cosh, damage: 12, interval: 2.5s}
    stats: {max_hp: 80, step_time: 0.8s}
    look: {glyph: t, color: brown}
  slinger:
    description: Keeps its distance, and will not stand still.
    brain: skirmisher
    unarmed: {is: fists, name: Sling, tags: [ranged], damage: 6, interval: 2s, reach: 6}
    stats: {max_hp: 50, step_time: 0.7s}
    look: {glyph: s, color: teal}
  ironclad:
    description: Slow, with armour enough to make Piercing shots, axes and spells worth while.
    size: large
    brain: chaser
    unarmed: {is: fists, name: Iron fist, damage: 15, interval: 3s}
    stats: {max_hp: 80, armor: 20, step_time: 1.2s}
    look: {glyph: I, color: grey}
  acolyte:
    description: A frail caster, with a pool to siphon.
    theme: energy
    brain: caster
    stats: {max_hp: 40, max_energy: 30, energy_regen: 2, damage_bonus: -60%, step_time: 0.8s}
    look: {glyph: c, color: violet}
