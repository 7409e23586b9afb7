ability:
  basic_attack:
    abstract: true
    description: Extend this for an attack that needs only the fields of its kind, and no script of its own.
    tags: [attack]
    script: actions/plain.lua
    action: {takes: target}
  dash:
    description: Run {distance} cells in a straight line in the time of one step, every {cooldown}.
    script: abilities/dash.lua
    action: {takes: direction, key: shift+direction}
    cooldown: 5turns
    params: {distance: 2}
  riposte:
    description: Strike back at whoever attacks you in melee.
    script: abilities/riposte.lua
  thorns:
    description: Whoever hurts you in melee takes {amount} damage.
    script: abilities/thorns.lua
    params: {amount: 1}
