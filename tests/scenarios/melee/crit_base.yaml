name: Power adds a side beyond the limit of weight
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [power], equip: [longsword], stats: {melee: 1, strength: 5}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 12}} # 2d(5 + 3 + 1)
---
name: Power raises the crit base by 1
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [power], equip: [longsword], stats: {melee: 10}}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - H: attack a
  - expect: {a: {hp: 88}} # 10.4 / 11: 2d6
  - set: {H: {melee: 11}}
  - H: attack a
  - expect: {a: {hp: 70}} # 3d6
---
name: Finesse gives no die below its threshold
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [finesse], equip: [longsword], stats: {melee: 7}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # 7.4 / 8
---
name: Power, Finesse and Subtlety together give a base of 4
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [power, finesse, subtlety], equip: [longsword], stats: {melee: 7}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 12}} # 7.4 / (4 + 3): 3d6
---
name: Subtlety lowers the base with the other hand free
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [subtlety], equip: [longsword], stats: {melee: 8}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 15}} # 8.4 / (5 + 3): 3d5
---
name: A shield stops Subtlety
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [subtlety], equip: [longsword, round_shield], stats: {melee: 8}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # 8.4 / (7 + 3): 2d5
---
name: Subtlety goes by the grip of a hand-and-a-half weapon
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [subtlety], equip: [bastard_sword], stats: {melee: 11}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 18}} # 9.4 / (5 + 4): 4d3
  - H: grip
  - H: attack a
  - expect: {a: {hp: 3}} # 9.4 / (7 + 4): 3d5
---
name: Subtlety can be kept to pure one-handers
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [{is: subtlety, hand_and_a_half: false}], equip: [bastard_sword], stats: {melee: 11}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 21}} # 3d3
---
name: Power does nothing for a shot
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [power, finesse], equip: [{is: longsword, tags: [ranged]}], stats: {melee: 9}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 20}} # 2d5
---
name: Strength adds 1 for as long as it is known
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [strength], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: attack a
  - expect: {H: {strength: 1}, a: {hp: 18}} # 2d6
  - H: unlearn strength
  - expect: {H: {strength: 0}}
