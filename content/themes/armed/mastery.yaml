mastery_bonus:
  instant_swap:
    description: Swapping weapons takes no time.
    level: 10
    modifiers: {swap_cost: {override: 0}}
  weapon_expertise:
    description: Every weapon deals {bonus} more.
    level: 20
    params: {bonus: 15%}
    modifiers: {damage_bonus: bonus}
  third_weapon:
    description: Carry {slots} more weapon.
    level: 30
    params: {slots: 1}
    modifiers: {weapon_slots: slots}
  armed_dexterity:
    extends: attribute_mastery
    description: Dexterity is {bonus} more effective.
    modifiers: {effective_dexterity: {percent: bonus}}
  arsenal:
    description: One blow with each carried weapon that reaches, in the time of the slowest, every {cooldown}.
    level: 50
    script: armed/arsenal.lua
    action: {takes: target, key: Q}
    cooldown: 30s
