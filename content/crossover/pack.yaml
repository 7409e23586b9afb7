format: 1
pack:
  crossover:
    description: The weapons, melee and themes packs in one fight. It has no scripts of its own.
    requires: [weapons, melee, themes]

ruleset:
  crossover:
    description: Turn by turn, with movesets, melee abilities and themes all at once.
    time: waits
    hit: percent
    crit: chance
    # The one place where Strength counts: the themes' percentages for it are not read.
    base_damage: dice_and_weight
    armor: flat
    recovery: by_weight

# The themes pack sets these for a fight in running time. The other two packs' actors expect the smaller scale.
stat:
  core.max_hp: {base: 30}
  core.step_time: {base: 1turn}
weapon:
  core.fists: {damage: 1d2}
attribute_effect:
  themes.dexterity_general: {speed: 0%}
