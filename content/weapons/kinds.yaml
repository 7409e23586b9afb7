kind:
  moveset:
    description: A way of attacking that a weapon adds to the plain bump.
    extends: ability
    fields:
      hands: {type: integer, min: 1, max: 2, description: 'The grip that it needs. Without one, it works in either.'}
  special:
    description: >
      A weapon's trick. One tagged `bump` is used with Ctrl and a direction. One with a `cost` spends that many
      special points, and one without is always on.
    extends: ability
  core.weapon:
    fields:
      movesets: {type: list of moveset, attach: true}
      specials: {type: list of special, attach: true}
      sp: {type: integer, min: 0, default: 0, description: The special points that it starts with.}
      strength_offset: {type: integer, default: 0, description: It needs as much Strength as its weight plus this.}
      size: {one_of: [tiny, small, medium, large, huge], description: 'Without one, it never glances off a small foe.'}
      quality: {type: integer, min: -1, max: 3, default: 0}
      to_hit: {type: integer, default: 0, description: 'Added to the attack roll, where the hit policy makes one.'}
      critical_status: {type: status, description: What a critical hit inflicts.}
    defaults:
      # Durability: so much for each point of weight, and a tenth more for each tier of quality.
      modifiers:
        max_durability: [{add: 200 * weight}, {percent: 0.1 * quality}]
  core.actor:
    fields:
      resists: {type: map by tag of percent, description: The share of damage that it ignores by tag. Below 0% is a weakness.}
  pell.ruleset:
    fields:
      handling:
        type: list of rule
        attach: true
        default: [quality, glancing, obstruction, accuracy, critical_effects, resistances]
        description: The rules that bear on every weapon.
