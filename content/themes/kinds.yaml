kind:
  pell.ruleset:
    fields:
      restrictions:
        type: list of rule
        attach: true
        description: What limits equipment. It is apart from `rules`, so that a scenario can replace either alone.

  core.actor:
    fields:
      theme: {type: theme, attach: true, description: 'The one it starts in. Without one, it only swings its weapon.'}
      locked_themes: {type: list of theme, description: Those that it cannot change to until a rule unlocks them.}
      ammo: {type: ammunition, description: What it has loaded at the start.}

  core.weapon:
    fields:
      interval: {type: duration, min: 1t, default: 0.8s, description: The time of one attack.}
      reload: {type: duration, default: 0s, description: Follows the interval; only reload speed shortens it.}
      penetration: {type: percent, default: 0%, description: The share of armour that it ignores.}

  mastery_track:
    description: Bonuses that work once a stat has reached their level.
    fields:
      mastery: {type: stat, required: true}
      bonuses: {type: list of mastery_bonus, attach: true}
    defaults:
      script: track.lua

  mastery_bonus:
    extends: ability
    fields:
      level: {type: integer, min: 0, required: true}

  theme:
    description: A way of fighting. An actor is in one at a time, and those that it has left lie dormant.
    extends: mastery_track
    fields:
      xp: {type: stat, required: true, description: Holds the XP earned toward the next mastery level.}
      xp_per_hp: {type: number, min: 0, default: 1}
      xp_base: {type: number, min: 1, default: 100, description: Level L costs xp_base × L ^ xp_exponent.}
      xp_exponent: {type: number, min: 0, default: 1.5}
      scaling: {type: map of percent, description: A guide for building characters. No formula reads it.}
      effects: {type: list of attribute_effect, attach: true}
      abilities: {type: list of ability, attach: true}
      wields: {type: text, description: 'The tag of the weapons that it allows. Without one, it allows all.'}
      weapon: {type: weapon, attach: true, description: What it fights with if the actor carries nothing allowed.}
      played_by: {type: brain, default: chaser, description: The brain that `by_theme` hands over to.}
    defaults:
      script: theme.lua

  attribute_effect:
    description: What each point of an attribute does, in one theme or in all.

  ammunition:
    description: Something for a bow to shoot. Its action loads it.
    extends: ability
    fields:
      multiplier: {type: number, min: 0, default: 1}
      capacity: {type: integer, min: 0, description: 'Shots in one fight. Without it, there is no limit.'}
      penetration: {type: percent, default: 0%}
    defaults:
      script: ranged/plain_ammo.lua
      recovery: 0s

event:
  theme_left:
    description: An actor is about to leave a `theme`, whose attachments still hear this.
    heard_by: {actor: on_theme_left}
  theme_entered:
    description: An actor has taken up a `theme`, at the start or by changing.
    heard_by: {actor: on_theme_entered}
  mastery_gained:
    description: XP has raised an actor's mastery of a `theme`, which is a definition, to a new `level`.
    heard_by: {actor: on_mastery_gained}
