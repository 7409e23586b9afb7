pack:
  corner:
    description: Small pieces that bring the rules to their edges.
    requires: [core]

ruleset:
  corner: {}

kind:
  prop: {defaults: {layer: body}}
prop:
  barrel: {}
terrain:
  fence: {symbol: "+", blocks: [body, wall]}

stat:
  mana: {of: actor, pool: true, base: max_mana, min: 0, max: max_mana}
  max_mana: {of: actor, base: 10}
  mana_rate: {of: actor, base: 1}
regeneration:
  mana_flow: {every: actor, pool: mana, full: max_mana, rate: mana_rate}

item:
  belt: {slot: waist, modifiers: {max_hp: 8}}
  sash: {slot: waist, modifiers: {max_hp: 8}}
status:
  withered: {duration: 1turn, modifiers: {max_hp: -25}}
  inspired: {duration: 20turns, modifiers: {max_mana: 5}}

ability:
  stout: {modifiers: {max_hp: {percent: 10%}}}
  ward: {script: ward.lua, params: {factor: 1, share: 0%}}
  blood_rite: {script: nothing.lua, action: {}, pool: hp, cost: 7}
  smite: {script: smite.lua, action: {takes: target}}
  stubborn: {script: stubborn.lua}
  quake: {script: quake.lua, action: {}, damage: 5, wind_up: 2turns}
  burst: {script: burst.lua, action: {}, damage: 5}
  haymaker: {extends: basic_attack, damage: 9, wind_up: 2turns}
  clock: {script: clock.lua, params: {after: 2turns}}
  blaze: {script: blaze.lua}
  answer: {script: answer.lua}

tree:
  tricks: {skill: melee}
talent:
  jab: {tree: tricks, tags: [attack], script: nothing.lua, action: {takes: target}, damage: 1, cooldown: 9turns}
