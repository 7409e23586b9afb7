pack:
  arts:
    description: Abilities that no brain has been told of, for the searching brains and the playtester to find.
    requires: [core]

ruleset:
  arts: {}

stat:
  mana: {of: actor, pool: true, base: 0, min: 0, max: 10}

actor:
  pupil:
    extends: fighter
    unarmed: {is: fists, damage: 1d6}
  brute:
    brain: chaser
    unarmed: {is: fists, damage: 1d8}
    stats: {max_hp: 40}
  wolf:
    extends: brute
    team: player
    stats: {max_hp: 10}
