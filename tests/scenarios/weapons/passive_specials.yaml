# A plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: Slaying deals four times the damage to its prey alone
ruleset: weapons
map: aHb
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: silver_sword, damage: 1d1, weight: 3}]}
  a: {is: dummy, tags: [undead]}
  b: dummy
steps:
  - H: move west
  - H: move east
  - expect: {a: {hp: 14}, b: {hp: 26}}
---
name: A counter strikes first at a lunge, in no time
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: saber, damage: 1d1, weight: 3}]}
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}]}
steps:
  - a: move west
  - expect: {a: {hp: 26}, H: {hp: 18, next_turn: 0}}
---
name: A counter that kills stops the lunge
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: saber, damage: 1d1, weight: 3}]}
  a: {is: dummy, stats: {hp: 4}, equip: [spear]}
steps:
  - a: move west
  - expect: {a: {hp: 0}, H: {hp: 30}}
---
name: A counter answers a charge
ruleset: weapons
packs: [melee]
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: saber, damage: 1d1, weight: 3}]}
  a: {is: dummy, abilities: [melee.charge]}
steps:
  - a: move west
  - a: move west
  - expect: {a: {hp: 26}}
---
name: A plain bump is not countered
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: saber, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - a: move west
  - expect: {a: {hp: 30}}
---
name: Bleeding costs 1 a turn for three turns, through armour
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: hand_axe, damage: 1d1, weight: 3}]}
  a: {is: dummy, stats: {armor: 2}}
steps:
  - H: move east
  - advance: 1turn
  # 4 − 2, and then 1.
  - expect: {a: {hp: 27}}
  - advance: 9turns
  - expect: {a: {hp: 25, lacks: bleeding}}
---
name: A blocked blow draws no blood
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: hand_axe, damage: 1d1, weight: 3}]}
  a: {is: dummy, equip: [shield]}
steps:
  - H: move east
  - expect: {a: {lacks: bleeding}}
---
name: A mail breaker ignores armour, which leaves another weapon its minimum of 1
ruleset: weapons
map: HaG
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: mail_breaker, damage: 1d1, weight: 3}]}
  G: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
  a: {is: dummy, stats: {armor: 9}}
steps:
  - H: move east
  - expect: {a: {hp: 26}}
  - G: move west
  - expect: {a: {hp: 25}}
---
name: A maul knocks back one cell on every hit, without SP
ruleset: weapons
map: Ha...
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: maul, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {at: [2, 0], hp: 24}}
---
name: A blocked blow knocks nobody back
ruleset: weapons
map: Ha.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: maul, damage: 1d1, weight: 3}]}
  a: {is: dummy, equip: [shield]}
steps:
  - H: move east
  - expect: {a: {at: [1, 0]}}
