name: A step toward the foe gives the next attack 3 Strength, once
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [charge], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: move east
  - H: move east
  - expect: {a: {hp: 14}} # 2d8
  - H: move east
  - expect: {a: {hp: 4}} # 2d5
---
name: Its 3 attack beats evasion 2
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [charge], equip: [longsword]}
  a: {is: dummy, stats: {evasion: 2}}
steps:
  - H: move east
  - H: attack a
  - expect: {a: {hp: 14}}
---
name: Its 3 attack only ties evasion 3
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [charge], equip: [longsword]}
  a: {is: dummy, stats: {evasion: 3}}
steps:
  - H: move east
  - H: attack a
  - expect: {a: {hp: 30}}
---
name: A step 45 degrees off still charges
ruleset: melee
dice: max
map: |
  H..
  ..a
actors:
  H: {is: fighter, abilities: [charge], equip: [longsword]}
  a: dummy
steps:
  - H: move east
  - H: move southeast
  - expect: {a: {hp: 14}}
---
name: A step 90 degrees off does not
ruleset: melee
dice: max
map: |
  H.
  .a
actors:
  H: {is: fighter, abilities: [charge], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: move east
  - H: move south
  - expect: {a: {hp: 20}}
---
name: A wait in between spends the run
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [charge], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: move east
  - H: wait
  - H: attack a
  - expect: {a: {hp: 20}}
---
name: Actions that take no time keep the run
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, equip: [spear], stats: {melee: 5}}
  a: dummy
steps:
  - H: move east
  - H: grip
  - H: learn charge
  - H: attack a
  - expect: {a: {hp: 16}} # 1d(9 + 2 + 3)
---
name: Weight still limits the Strength
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [charge], equip: [longsword], stats: {strength: 3}}
  a: dummy
steps:
  - H: move east
  - H: attack a
  - expect: {a: {hp: 14}} # 2d8, as without it
---
name: Being pushed toward a foe is no charge
ruleset: melee
dice: max
map: bH.a
actors:
  H: {is: fighter, abilities: [charge], equip: [longsword], stats: {melee: 1}}
  a: dummy
  b: {is: dummy, abilities: [knock_back], equip: [{is: longsword, damage: 1d1}], stats: {melee: 2, strength: 1}}
steps:
  - b: attack H
  - H: attack a
  - expect: {H: {at: [2, 0]}, a: {hp: 20}}
---
name: A free attack is no charge
ruleset: melee
dice: max
map: H.a.
actors:
  H: {is: fighter, abilities: [charge, opportunist], equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: move east
  - a: move east
  - expect: {a: {hp: 20}}
---
name: Charge stacks with Opening Strike
ruleset: melee
dice: max
map: H.a
actors:
  H: {is: fighter, abilities: [charge, opening_strike], equip: [longsword]}
  a: {is: dummy, statuses: [asleep]}
steps:
  - H: move east
  - H: attack a
  - expect: {a: {hp: 6}} # 3d8, as margin 3 + 5 gives no die
---
name: Charge's Strength reaches another pack's damage policy
ruleset: weapons
dice: max
packs: [melee]
map: H.a
actors:
  H: {is: fighter, abilities: [charge], equip: [{is: melee.longsword, damage: 1d1}]}
  a: dummy
steps:
  - H: move east
  - H: attack a
  - expect: {a: {hp: 26}} # 1 + min(weight 3, Strength 0 + 3)
  - H: attack a
  - expect: {a: {hp: 25}}
