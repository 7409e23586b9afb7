ability:
  spell:
    abstract: true
    tags: [spell]
    pool: energy
  bolt:
    extends: spell
    description: "{damage} damage within {range} cells, for {cost} energy."
    tags: [attack, ranged]
    script: energy/bolt.lua
    action: {takes: target, key: [Q, F, click], hold: true}
    cost: 10
    damage: 20
    range: 4
    recovery: 0.5s
  blast:
    extends: spell
    description: "{damage} damage to a foe within {range} cells and to all within {radius} of it, for {cost} energy."
    tags: [attack, ranged]
    script: energy/blast.lua
    action: {takes: target, key: E, hold: true}
    cost: 30
    damage: 90
    range: 3
    recovery: 1s
    params: {radius: 1}
  beam:
    extends: spell
    description: "{damage} damage in {pulses} pulses over {duration} to all on a line of {range}, for {cost} energy."
    tags: [ranged]
    script: energy/beam.lua
    action: {takes: target, key: R}
    cost: 50
    damage: 120
    range: 6
    params: {duration: 2s, pulses: 4}
  nova:
    extends: spell
    description: "{damage} damage to every foe within {radius} cells, for {cost} energy."
    tags: [ranged]
    script: energy/nova.lua
    action: {key: C, hold: true}
    cost: 80
    damage: 150
    recovery: 1.8s
    params: {radius: 2}
  surge:
    extends: spell
    description: "{damage} damage by touch. It needs {cost} energy, and takes all that there is."
    tags: [attack]
    script: energy/surge.lua
    action: {takes: target, key: Z, hold: true}
    # Note: the damage is fixed, so a larger pool only makes it dearer.
    cost: 100
    damage: 200
    range: 1
    recovery: 2.4s
