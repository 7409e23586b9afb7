name: It adds all of Strength before protection, and the next turn is lost
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [mighty_blow], equip: [{is: greatsword, damage: 1d1}], stats: {melee: 3, strength: 8}}
  a: {is: dummy, protection: 1d10}
steps:
  - H: use mighty_blow a
  - expect: {a: {hp: 25}} # 1d(1 + 6) + 8 - 10
  - H: wait
  - expect: {tick: 2000}
---
name: A miss loses the turn too
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [mighty_blow], equip: [{is: greatsword, damage: 1d1}], stats: {melee: 3, strength: 8}}
  a: {is: dummy, stats: {evasion: 1}}
steps:
  - H: use mighty_blow a
  - H: wait
  - expect: {a: {hp: 30}, tick: 2000}
---
name: An ordinary attack is left alone
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [mighty_blow], equip: [{is: greatsword, damage: 1d1}], stats: {melee: 3, strength: 8}}
  a: dummy
steps:
  - H: attack a
  - H: wait
  - expect: {a: {hp: 23}, tick: 1000}
---
name: It needs both hands
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [mighty_blow], equip: [spear], stats: {melee: 1, strength: 2}}
  a: dummy
steps:
  - H: use mighty_blow a
    refused: both hands
  - H: grip
  - H: use mighty_blow a
  - expect: {a: {hp: 15}, tick: 0} # 1d(9 + 2 + 2) + 2
---
name: A Follow-Through after it is ordinary, and one turn is lost in all
ruleset: melee
dice: max
map: bHa
actors:
  H: {is: fighter, abilities: [mighty_blow, follow_through], equip: [{is: greatsword, damage: 1d1}], stats: {melee: 3, strength: 8}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: dummy
steps:
  - H: use mighty_blow a
  - H: wait
  - expect: {b: {hp: 23}, tick: 2000}
---
name: Charge's Strength counts
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [mighty_blow, charge], equip: [{is: greatsword, damage: 1d1}], stats: {melee: 3, strength: 8}}
  a: dummy
steps:
  - H: move east
  - H: use mighty_blow a
  - expect: {a: {hp: 12}} # 1d7 + 8 + 3
