kind:
  pell.ruleset:
    fields:
      hit: {type: hit_policy, attach: true, default: always}
      crit: {type: crit_policy, attach: true, default: none}
      base_damage: {type: damage_policy, attach: true, default: dice}
      armor: {type: armor_policy, attach: true, default: flat}
      recovery: {type: recovery_policy, attach: true, default: fixed}
      rules: {type: list of rule, attach: true, description: Rules for the fight as a whole.}
      position_worth:
        type: rule
        attach: true
        description: Its script's `worth(self, actor, sides)` tells `tactician` and `expert` how good a position is.
    defaults:
      watched: [ability]
      stand_in: {brain: core.tactician}
      referee: core.referee
      bystanders: [dummy]

  policy:
    description: One of a ruleset's five choices. Its script has `apply(self, payload)`.
  hit_policy: {extends: policy}
  crit_policy: {extends: policy}
  damage_policy: {extends: policy}
  armor_policy: {extends: policy}
  recovery_policy: {extends: policy}

  rule:
    description: Behaviour that is no actor's own choice. Most attach to `every` instance of some kind.

  wave_plan:
    extends: rule
    fields:
      waves: {type: list of list of actor}
      gates: {type: list of cell, description: Where they come in.}
      pause: {type: duration, default: 2turns}

  brain:
    description: Gives its owner's commands. Its script has `think(self, actor)`.
    fields:
      sight: {type: integer, min: 1, default: 30, description: How far away it notices a foe.}

  ability:
    description: Something that an actor has. With an `action`, the fields below say what using it takes.
    fields:
      cooldown: {type: duration}
      pool: {type: stat, description: What `cost` is paid from.}
      cost: {type: number, min: 0}
      range: {type: integer, min: 1, description: Replaces the weapon's reach.}
      min_range: {type: integer, min: 0}
      damage: {type: dice, description: Replaces the weapon.}
      wind_up: {type: duration, description: The wait before it takes effect.}
      recovery: {type: duration, description: The wait after it; replaces the recovery policy. 0s makes it free.}

  status:
    description: A passing condition of an actor.
    fields:
      duration: {type: duration, min: 1t, description: 'Without one, it lasts until it is removed.'}
      period: {type: duration, min: 1t, description: How often its script's `tick` runs.}
      stacking:
        one_of: [refresh, extend, ignore, stack]
        default: refresh
        description: What applying it again does.
      max_stacks:
        type: integer
        min: 1
        description: 'How many an actor can have at once. Without it, one; or any number if `stacking` is `stack`.'
    defaults:
      script: statuses/plain.lua

  item:
    description: Something to carry. Of the items that share a slot, one is in use and the others are stowed.
    fields:
      slot: {type: text, description: 'Without one, it works for as long as it is carried.'}
      weight: {type: number, min: 0, default: 0}
      abilities: {type: list of ability, attach: true}
    defaults:
      look: {shape: mark, color: gold}

  weapon:
    extends: item
    fields:
      damage: {type: dice, required: true}
      reach: {type: integer, min: 1, default: 1}
      min_reach: {type: integer, min: 1, default: 1}
      grips: {type: list of integer, min: 1, max: 2, default: [1, 2], description: The numbers of hands that it allows.}
    defaults:
      slot: hand

  actor:
    description: Anything that stands on the grid, has health and takes turns.
    fields:
      team: {type: text, default: enemy}
      size: {one_of: [tiny, small, medium, large, huge], default: medium}
      grip: {type: integer, min: 1, max: 2, default: 1}
      equip: {type: list of item, attach: true, description: The first item for each slot starts in use.}
      unarmed: {type: weapon, attach: true, default: fists, description: What it fights with when its hand is empty.}
      abilities: {type: list of ability, attach: true}
      statuses: {type: list of status, attach: true}
      brain: {type: brain, attach: true, description: 'Without one, it acts only when told.'}
    defaults:
      layer: body
      look: {shape: token, color: red}
