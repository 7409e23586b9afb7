name: A swap between equal bonuses costs nothing, and dropping one does
ruleset: corner
map: H
actors: {H: {is: fighter, equip: [belt, sash]}}
steps:
  - H: swap sash
  - expect: {H: {hp: 38}}
  - H: drop belt
  - H: drop sash
  - H: pick_up
  - expect: {H: {hp: 30, max_hp: 38}}
---
name: A step and a script lower a maximum with the same lasting effect
ruleset: corner
map: HJK
actors: {H: fighter, J: fighter, K: fighter}
steps:
  - attach: {H: withered}
  - lua: J:attach("withered")
  - lua: K:set_stat("max_hp", 5)
  - set: {K: {max_hp: 30}}
  - advance: 2turns
  - expect: {H: {hp: 5, max_hp: 30}, J: {hp: 5}, K: {hp: 5}}
---
name: Health that a script sets to nothing is death, as in a step
ruleset: corner
map: Hab
actors: {H: fighter, a: dummy, b: dummy}
steps:
  - lua: a:set_stat("hp", 0)
  - lua: b:set_stat("hp", 1)
  - expect: {a: {has: dead}, b: {lacks: dead}, count: {dead: 1, actor: 3}}
---
name: Nobody lives on a rounding error, and a true fraction is life
ruleset: corner
map: aHb
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 99}}
  a: {is: dummy, stats: {max_hp: 90}, abilities: [stout]}
  b: {is: dummy, stats: {max_hp: 91}, abilities: [stout]}
steps:
  - H: attack a
  - H: attack b
  - expect: {a: {has: dead}, b: {hp: 1.1}}
---
name: Regeneration notices a higher maximum, a pool that a script has set, and a new rate
ruleset: corner
map: HJK
actors: {H: fighter, J: fighter, K: fighter}
steps:
  - advance: 1s
  - attach: {H: inspired}
  - lua: J:set_stat("mana", 0) K:set_stat("mana", 0)
  - advance: 2050t
  - lua: K:set_stat("mana_rate", 0)
  - advance: 1950t
  - expect: {H: {mana: 14}, J: {mana: 4}, K: {mana: 2.05}}
