name: Protection past the whole never turns into harm
ruleset: corner
map: HaJ
actors:
  H: {is: fighter, stats: {armor: 20}, abilities: [{is: ward, share: 300%}]}
  J: {is: fighter, abilities: [{is: ward, factor: -2}, {is: ward, factor: -2}]}
  a: {is: dummy, unarmed: {is: fists, damage: 4}}
steps:
  - a: attack H
  - a: attack J
  - expect: {H: {hp: 29}, J: {hp: 29}}
---
name: A kill counts the health that it takes, for the side of the one whose ability it was
ruleset: corner
map: Hab
actors: {H: {is: fighter, abilities: [smite]}, a: {is: dummy, stats: {hp: 12}}, b: {is: dummy, abilities: [stubborn]}}
steps:
  - H: smite a
  - expect: {metrics: {damage/player/Smite: 12, damage/enemy: 0}}
  - H: smite b
  - expect: {b: {hp: 1}, metrics: {damage: 41}} # 12 + 29
---
name: Health that is paid as a cost is measured once, and healing is not
ruleset: corner
map: H
actors: {H: {is: fighter, abilities: [blood_rite]}}
steps:
  - H: blood_rite
  - lua: require("core.damage").heal(H, 3)
  - expect: {H: {hp: 26}, metrics: {damage/nobody: 7, damage: 7}}
---
name: Poison counts for its side after the poisoner has been removed
ruleset: corner
map: HJa
actors: {H: fighter, J: fighter, a: dummy}
steps:
  - lua: require("core.statuses").apply(a, "poisoned", J:find("fists"))
  - advance: 2turns
  - remove: J
  - advance: 5turns
  - expect: {metrics: {damage/player: 5, damage/nobody: 0}}
---
name: A fence shields from a burst, and a body does not
ruleset: corner
map: a+Hbc
actors: {H: {is: fighter, abilities: [burst]}, a: dummy, b: dummy, c: dummy}
steps:
  - H: burst
  - expect: {a: {hp: 30}, b: {hp: 25}, c: {hp: 25}, terrain: {fence: [[1, 0]], floor: [[0, 0], [2, 0]]}}
---
name: A beam stops at a barricade
ruleset: crossover
chance: never
map: Ha+b
actors: {H: {is: fighter, theme: energy}, a: {is: dummy, stats: {max_hp: 500}}, b: dummy}
steps:
  - H: use beam b
    refused: a wall is in the way
  - H: use beam a
  - advance: 5s
  - expect: {a: {hp: {max: 499}}, b: {hp: 30}}
