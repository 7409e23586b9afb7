# The figures were computed by the combat code of Sil-Q 1.5.0 (sil-quirk/sil-q).
# Every die shows 1, so the margin is the melee skill, and a blow deals 1 plus its critical dice.
name: Critical dice at 0.5 lb
ruleset: melee
dice: min
map: Ha
actors:
  H: {is: fighter, equip: [{is: longsword, damage: 1d6, weight: 0.5}]}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - set: {H: {melee: 7}}
  - H: attack a
  - expect: {a: {hp: 99}} # 1 + 0
  - set: {H: {melee: 14}}
  - H: attack a
  - expect: {a: {hp: 97}} # 1 + 1
  - set: {H: {melee: 15}}
  - H: attack a
  - expect: {a: {hp: 94}} # 1 + 2
  - set: {H: {melee: 22}}
  - H: attack a
  - expect: {a: {hp: 91}} # 1 + 2
  - set: {H: {melee: 39}}
  - H: attack a
  - expect: {a: {hp: 85}} # 1 + 5
---
name: Critical dice at 1.3 lb
ruleset: melee
dice: min
map: Ha
actors:
  H: {is: fighter, equip: [{is: longsword, damage: 1d6, weight: 1.3}]}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - set: {H: {melee: 7}}
  - H: attack a
  - expect: {a: {hp: 99}} # 1 + 0
  - set: {H: {melee: 16}}
  - H: attack a
  - expect: {a: {hp: 97}} # 1 + 1
  - set: {H: {melee: 17}}
  - H: attack a
  - expect: {a: {hp: 94}} # 1 + 2
  - set: {H: {melee: 24}}
  - H: attack a
  - expect: {a: {hp: 91}} # 1 + 2
  - set: {H: {melee: 45}}
  - H: attack a
  - expect: {a: {hp: 85}} # 1 + 5
---
name: Critical dice at 1.4 lb with Finesse
ruleset: melee
dice: min
map: Ha
actors:
  H: {is: fighter, abilities: [finesse], equip: [{is: longsword, damage: 1d6, weight: 1.4}]}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - set: {H: {melee: 5}}
  - H: attack a
  - expect: {a: {hp: 99}} # 1 + 0
  - set: {H: {melee: 12}}
  - H: attack a
  - expect: {a: {hp: 97}} # 1 + 1
  - set: {H: {melee: 13}}
  - H: attack a
  - expect: {a: {hp: 94}} # 1 + 2
  - set: {H: {melee: 19}}
  - H: attack a
  - expect: {a: {hp: 90}} # 1 + 3
---
name: Critical dice at 1.5 lb with Finesse and Subtlety
ruleset: melee
dice: min
map: Ha
actors:
  H: {is: fighter, abilities: [finesse, subtlety], equip: [{is: longsword, damage: 1d6, weight: 1.5}]}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - set: {H: {melee: 9}}
  - H: attack a
  - expect: {a: {hp: 97}} # 1 + 2
  - set: {H: {melee: 13}}
  - H: attack a
  - expect: {a: {hp: 94}} # 1 + 2
  - set: {H: {melee: 14}}
  - H: attack a
  - expect: {a: {hp: 90}} # 1 + 3
  - set: {H: {melee: 54}}
  - H: attack a
  - expect: {a: {hp: 77}} # 1 + 12
---
name: Critical dice at 3 lb
ruleset: melee
dice: min
map: Ha
actors:
  H: {is: fighter, equip: [{is: longsword, damage: 1d6, weight: 3}]}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - set: {H: {melee: 1}}
  - H: attack a
  - expect: {a: {hp: 99}} # 1 + 0
  - set: {H: {melee: 10}}
  - H: attack a
  - expect: {a: {hp: 97}} # 1 + 1
  - set: {H: {melee: 19}}
  - H: attack a
  - expect: {a: {hp: 95}} # 1 + 1
  - set: {H: {melee: 20}}
  - H: attack a
  - expect: {a: {hp: 92}} # 1 + 2
  - set: {H: {melee: 29}}
  - H: attack a
  - expect: {a: {hp: 89}} # 1 + 2
  - set: {H: {melee: 30}}
  - H: attack a
  - expect: {a: {hp: 85}} # 1 + 3
  - set: {H: {melee: 57}}
  - H: attack a
  - expect: {a: {hp: 79}} # 1 + 5
---
name: Critical dice at 3 lb with Finesse and Power
ruleset: melee
dice: min
map: Ha
actors:
  H: {is: fighter, abilities: [finesse, power], equip: [{is: longsword, damage: 1d6, weight: 3}]}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - set: {H: {melee: 8}}
  - H: attack a
  - expect: {a: {hp: 99}} # 1 + 0
  - set: {H: {melee: 17}}
  - H: attack a
  - expect: {a: {hp: 97}} # 1 + 1
  - set: {H: {melee: 18}}
  - H: attack a
  - expect: {a: {hp: 94}} # 1 + 2
  - set: {H: {melee: 26}}
  - H: attack a
  - expect: {a: {hp: 91}} # 1 + 2
  - set: {H: {melee: 27}}
  - H: attack a
  - expect: {a: {hp: 87}} # 1 + 3
---
name: Critical dice at 4.5 lb with Power
ruleset: melee
dice: min
map: Ha
actors:
  H: {is: fighter, abilities: [power], equip: [{is: longsword, damage: 1d6, weight: 4.5}]}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - set: {H: {melee: 12}}
  - H: attack a
  - expect: {a: {hp: 99}} # 1 + 0
  - set: {H: {melee: 13}}
  - H: attack a
  - expect: {a: {hp: 97}} # 1 + 1
  - set: {H: {melee: 25}}
  - H: attack a
  - expect: {a: {hp: 94}} # 1 + 2
  - set: {H: {melee: 38}}
  - H: attack a
  - expect: {a: {hp: 90}} # 1 + 3
---
name: Critical dice at 1.5 lb with Finesse and Subtlety and Power
ruleset: melee
dice: min
map: Ha
actors:
  H: {is: fighter, abilities: [finesse, subtlety, power], equip: [{is: longsword, damage: 1d6, weight: 1.5}]}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - set: {H: {melee: 5}}
  - H: attack a
  - expect: {a: {hp: 99}} # 1 + 0
  - set: {H: {melee: 10}}
  - H: attack a
  - expect: {a: {hp: 97}} # 1 + 1
  - set: {H: {melee: 16}}
  - H: attack a
  - expect: {a: {hp: 94}} # 1 + 2
  - set: {H: {melee: 17}}
  - H: attack a
  - expect: {a: {hp: 90}} # 1 + 3
  - set: {H: {melee: 58}}
  - H: attack a
  - expect: {a: {hp: 79}} # 1 + 10
