stat:
  has_energy: {of: actor, min: 0, max: 1, description: 1 for an actor with an energy pool.}
  energy: {of: actor, pool: true, base: max_energy, min: 0, max: max_energy}
  max_energy: {of: actor, base: 100 * has_energy, min: 0}
  energy_regen: {of: actor, base: 5, min: 0, description: Each second.}
  overheat_threshold: {of: actor, unit: percent, base: 80%}
  overheat_resistance: {of: actor, unit: percent, min: 0%, description: Divides the stall by 1 plus this.}
  cast_speed: {of: actor, unit: percent, base: 100%, min: 1%}
  cooldown_reduction: {of: actor, unit: percent, max: 75%, description: For spells only.}
  charge_time: {of: actor, unit: duration, base: 3s, min: 1t, description: How long a spell takes to charge in full.}

actor:
  core.fighter:
    stats: {has_energy: 1}

regeneration:
  energy_regeneration: {every: actor, pool: energy, full: max_energy, rate: energy_regen}

ability:
  energy_pool:
    description: While overheated, a spell costs {surcharge} more, and regeneration stops for {stall} after it.
    script: energy/energy_pool.lua
    params:
      surcharge: 50%
      stall: 3s
      # Heat is the share of the pool that is spent. With false it is the share that is left: a full pool is then
      # overheated, Nova costs more than it holds, and Surge needs Focus 5.
      heat_is_spent: true
    modifiers: {has_energy: 1}
  spellcasting:
    description: Spells ignore {ignores} of armour. A plain attack casts {basic}.
    script: energy/spellcasting.lua
    params: {ignores: 50%, basic: bolt}
    modifiers: {penetration: ignores}
  charged_casting:
    name: Charge
    description: >-
      Hold a spell for up to ×{multiplier} damage. Held {grace} past full, it burns {burn} of maximum health a second,
      and {limit} past full it goes off.
    script: energy/charged_casting.lua
    params: {multiplier: 3, grace: 0.5s, burn: 5%, burn_period: 0.5s, limit: 3s}
