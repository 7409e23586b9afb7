mastery_bonus:
  heat_tolerance:
    description: Overheating starts at {threshold}.
    level: 10
    params: {threshold: 90%}
    modifiers: {overheat_threshold: {override: threshold}}
  siphon:
    description: Take up to {amount} energy from a foe within {range} cells, every {cooldown}.
    level: 20
    tags: [spell]
    script: energy/siphon.lua
    action: {takes: target, key: A}
    range: 3
    cooldown: 8s
    recovery: 0.5s
    params: {amount: 30}
  fast_charge:
    description: Spells charge in full {sooner} sooner.
    level: 30
    params: {sooner: 1s}
    modifiers: {charge_time: -sooner}
  energy_endurance:
    extends: attribute_mastery
    description: Endurance is {bonus} more effective.
    modifiers: {effective_endurance: {percent: bonus}}
  unlimited:
    description: Spells cost nothing for {duration}. It is ready again {cooldown} after that.
    level: 50
    tags: [spell]
    script: energy/unlimited.lua
    action: {key: S}
    cooldown: 60s
    recovery: 0s
    params: {duration: 10s}

status:
  unlimited_energy:
    description: Spells cost nothing.
    script: energy/unlimited_energy.lua
    look: {glyph: "8", color: violet}
