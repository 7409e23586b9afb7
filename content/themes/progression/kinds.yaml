kind:
  master:
    description: Teaches its `theme`, and spars in the style of its `brain`.
    extends: actor
    fields:
      home: {type: environment, required: true}
      seniority: {type: integer, required: true, description: 'Masters of one theme take turns, lowest first.'}
      lesson: {type: text, required: true, description: What it tells a pupil.}
      gifts: {type: list of item, description: For a pupil to whom its theme is new.}

  environment:
    description: Where a master lives, and a tournament is held.
    fields:
      map: {type: text, required: true, description: 'H is the player, M the master, and each G a gate for foes.'}
      fixtures: {type: map of item, description: 'What lies at other letters of the map, between fights.'}
      foes: {type: list of actor, required: true, description: Waves are filled from these in rotation.}
      crowd: {type: integer, min: 1, default: 1, description: How many foes the first wave has.}
    defaults:
      script: environments/environment.lua

  arena:
    description: A map and its foes, which replace a scenario's own.
    extends: rule
    fields:
      map: {type: text, required: true, description: H is the player.}
      cast: {type: map of actor, description: Who stands at the other letters of the map.}
    defaults:
      script: environments/arena.lua

  activity:
    description: What the player of a campaign is doing. It is attached to the player, one at a time.
    fields:
      abilities: {type: list of ability, attach: true}

  bout:
    description: An activity that is a fight. Its script's `lost` runs in place of the player's death.
    extends: activity

  campaign_rule:
    extends: rule
    fields:
      commands: {type: list of ability, description: Given to the player.}
      rules: {type: list of rule, attach: true}

stat:
  gold: {of: actor, min: 0, description: 'Won in tournaments, and spent on managers.'}
