stat:
  # Note: the last bonus comes at level 50, so the levels above it give nothing.
  max_mastery: {of: actor, base: 100}
  unarmed_mastery: {of: actor, min: 0, max: max_mastery}
  armed_mastery: {of: actor, min: 0, max: max_mastery}
  ranged_mastery: {of: actor, min: 0, max: max_mastery}
  energy_mastery: {of: actor, min: 0, max: max_mastery}
  unarmed_xp: {of: actor, min: 0, description: Toward the next level.}
  armed_xp: {of: actor, min: 0, description: Toward the next level.}
  ranged_xp: {of: actor, min: 0, description: Toward the next level.}
  energy_xp: {of: actor, min: 0, description: Toward the next level.}
  mastered_themes: {of: actor}

mastery_track:
  martial_versatility:
    description: With two, three or four themes at level {level}, all damage rises by {two}, {three} or {four}.
    every: actor
    mastery: mastered_themes
    bonuses: [theme_shift]
    params: {level: 50, two: 5%, three: 10%, four: 20%}
    modifiers:
      mastered_themes: >-
        (unarmed_mastery >= level) + (armed_mastery >= level) + (ranged_mastery >= level) + (energy_mastery >= level)
      versatility: if(mastered_themes >= 4, four, if(mastered_themes >= 3, three, if(mastered_themes >= 2, two, 0)))

mastery_bonus:
  theme_shift:
    description: Change theme at once, even in combat, every {cooldown}.
    level: 4
    script: actions/change_theme.lua
    action: {takes: option, key: shift+V, anytime: true}
    cooldown: 60s
    recovery: 0s
    params: {in_combat: true}
  attribute_mastery:
    abstract: true
    level: 40
    params: {bonus: 10%}
