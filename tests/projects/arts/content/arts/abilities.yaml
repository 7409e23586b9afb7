ability:
  # These help.
  doom: {extends: basic_attack, damage: 999, range: 6}
  smite: {extends: basic_attack, damage: 3d6, range: 1, cooldown: 4turns}
  mend:
    script: heal.lua
    action: {takes: target}
    cooldown: 3turns
    params: {amount: 15}
  rage:
    script: afflict.lua
    action: {}
    params: {status: raging}
  venom:
    script: afflict.lua
    action: {takes: target}
    params: {status: envenomed}
  call_wolf:
    script: summon.lua
    action: {takes: cell}
    cooldown: 30turns
  fireball:
    script: fireball.lua
    action: {takes: cell}
    cooldown: 3turns
    params: {amount: 12, fuse: 0}
  invoke:
    script: invoke.lua
    action: {takes: [option, target]}
    params: {amounts: {ice: 1, fire: 9, water: -5}}
  draw_bow:
    script: draw_bow.lua
    action: {takes: target, hold: true}

  finish:
    script: finish.lua
    action: {takes: target}
    params: {share: 41%}
  # These help only in pairs.
  reload: {script: focus.lua, action: {}}
  crossbow: {extends: basic_attack, damage: 20, range: 5, pool: mana, cost: 10}
  oil:
    script: afflict.lua
    action: {takes: target}
    params: {status: oiled}
  ignite:
    script: ignite.lua
    action: {takes: target}
    params: {amount: 20}
  # These hurt their user.
  bleed_out:
    script: heal.lua
    action: {}
    params: {amount: -2}
  aid_foe:
    script: afflict.lua
    action: {takes: target}
    params: {status: raging}
  reckless:
    extends: basic_attack
    script: reckless.lua
    damage: 7
    range: 1
  poke: {extends: basic_attack, damage: 1, range: 1}

  # With luck it kills the foe, and without it its user.
  gamble:
    script: gamble.lua
    action: {takes: target}
    params: {chance: 99%}

  # These are faults.
  needle: {extends: basic_attack, damage: 1, range: 1, recovery: 0s}
  focus:
    script: focus.lua
    action: {}
    recovery: 0s
  spark: {extends: basic_attack, damage: 1, range: 1, recovery: 0s, pool: mana, cost: 10}
  sanctuary:
    script: afflict.lua
    action: {}
    params: {status: withdrawn}
  botch:
    script: botch.lua
    action: {takes: target}

status:
  raging: {duration: 12turns, script: raging.lua}
  envenomed: {extends: poisoned, duration: 6turns, params: {amount: 3}}
  oiled: {duration: 3turns}
  withdrawn: {script: withdrawn.lua}
  exposed: {duration: 10turns, script: exposed.lua}
