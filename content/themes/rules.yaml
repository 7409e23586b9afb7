rule:
  combat_stats:
    description: Brings an actor's stats to bear on the blows that it gives and takes.
    every: actor
    script: rules/combat_stats.lua
  one_theme:
    description: An actor holds only a weapon that its theme allows.
    script: rules/one_theme.lua
  carry_limits:
    description: An actor carries no more weight than its capacity, and no more weapons than it has slots.
    script: rules/carry_limits.lua

regeneration:
  stamina_regeneration: {every: actor, pool: stamina, full: max_stamina, rate: stamina_regen}

ability:
  choose_theme:
    name: Choose theme
    description: Out of combat, take up any theme that is not locked.
    every: actor
    tags: [by_hand]
    script: actions/change_theme.lua
    action: {takes: option, key: V}
    recovery: 0s
    params: {in_combat: false}
  break_off:
    name: Break off
    description: Step away from a beam, a flurry or a sniper's aim, which ends it.
    every: actor
    script: actions/break_off.lua
    action: {takes: direction, key: direction, anytime: true, hidden: true}
  sprint:
    extends: core.dash
    description: Run {distance} cells in a straight line in the time of one step, for {cost} stamina.
    script: actions/sprint.lua
    cooldown: 0s
    pool: stamina
    cost: 25
