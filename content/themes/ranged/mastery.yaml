mastery_bonus:
  wide_sweet_spot:
    description: The optimal band reaches {cells} cell farther each way.
    level: 10
    params: {cells: 1}
    modifiers: {optimal_from: -cells, optimal_to: cells}
  deep_quiver:
    description: Carry {bonus} more special ammunition.
    level: 20
    params: {bonus: 50%}
    modifiers: {ammo_capacity: bonus}
  quick_draw:
    description: The first shot of a fight takes no time.
    level: 30
    script: ranged/quick_draw.lua
  ranged_focus:
    extends: attribute_mastery
    description: Focus is {bonus} more effective.
    modifiers: {effective_focus: {percent: bonus}}
  sniper_mode:
    description: Aim for {wind_up}, then shoot for ×{multiplier} damage. Moving or a stun spoils it.
    level: 50
    tags: [attack]
    script: ranged/sniper_mode.lua
    action: {takes: target, key: Q}
    wind_up: 3s
    recovery: 0s
    params: {multiplier: 3}
