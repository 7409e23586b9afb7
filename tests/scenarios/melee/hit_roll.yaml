name: A tie misses
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword]}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 30}} # 20 + 0 against 20 + 0
---
name: A margin of 1 hits
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # 2d5
---
name: Ties hit when the policy says so
ruleset: {is: melee, hit: {is: opposed, ties_hit: true}}
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword]}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # 2d5
---
name: Each side rolls its own d20, and no face hits or misses by itself
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword]}
  a: dummy
steps:
  - rolls: {hit: [2, 1]}
  - H: attack a
  - expect: {a: {hp: 20}}
  - set: {a: {evasion: 19}}
  - rolls: {hit: [20, 1]}
  - H: attack a
  - expect: {a: {hp: 20}} # 20 against 1 + 19
---
name: Dexterity adds to attack and to evasion
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {dexterity: 2}}
  a: {is: dummy, stats: {dexterity: 2}}
steps:
  - H: attack a
  - expect: {a: {hp: 30}}
  - set: {a: {dexterity: 1}}
  - H: attack a
  - expect: {a: {hp: 20}}
---
name: A weapon's attack adds to the roll
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [greatsword], stats: {melee: 2}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 30}} # 2 - 2 ties
  - set: {H: {melee: 3}}
  - H: attack a
  - expect: {a: {hp: 15}} # 3d5
---
name: A sword adds to evasion only while it is in hand
ruleset: melee
dice: max
map: H
actors:
  H: {is: fighter, equip: [longsword, dagger]}
steps:
  - expect: {H: {evasion: 1}}
  - H: swap
  - expect: {H: {evasion: 0}}
---
name: A fast actor attacks as fast as it steps
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {step_time: 500t}}
  a: dummy
steps:
  - H: attack a
  - expect: {H: {next_turn: 500t}}
---
name: The base rules do not act under other policies
ruleset: {is: melee, hit: always, crit: none, base_damage: dice, armor: flat}
dice: max
map: bHa
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 30, strength: 3}}
  a: {is: dummy, stats: {evasion: 50}, protection: 2d4}
  b: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # a plain 2d5
