format: 1
pack:
  themes:
    description: Four ways to fight, four attributes that feed them all, and mastery earned in combat.
    requires: [core]

ruleset:
  themes:
    description: In running time. Fight unarmed, armed, at range or with energy, one theme at a time.
    time: runs
    hit: percent
    crit: chance
    base_damage: by_strength
    armor: flat
    recovery: by_speed
    restrictions: [one_theme, carry_limits]

damage_policy:
  by_strength:
    description: The weapon's or spell's damage, raised by Strength as the attacker's theme says.
    script: policies/by_strength.lua

recovery_policy:
  by_speed:
    description: The weapon's interval over the attacker's speed, and then any reload.
    script: policies/by_speed.lua
