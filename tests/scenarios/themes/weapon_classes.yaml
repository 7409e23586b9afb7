name: The dagger deals 10 every 0.5s, with no chain
ruleset: themes
chance: never
map: Ha.b
actors:
  H: {is: fighter, theme: armed, equip: [dagger]}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack b
    refused: out of reach
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 980}, tick: 500}
---
name: The sword deals 18 every 0.8s, with no chain
ruleset: themes
chance: never
map: Ha.b
actors:
  H: {is: fighter, theme: armed, equip: [sword]}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack b
    refused: out of reach
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 964}, tick: 800}
---
name: The axe deals 30 every 1.2s, with no chain
ruleset: themes
chance: never
map: Ha.b
actors:
  H: {is: fighter, theme: armed, equip: [axe]}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack b
    refused: out of reach
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 940}, tick: 1200}
---
name: The spear deals 18 every 0.8s, with no chain
ruleset: themes
chance: never
map: Ha.b
actors:
  H: {is: fighter, theme: armed, equip: [spear]}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack b
    refused: out of reach
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 964}, tick: 800}
---
name: The hammer deals 45 every 1.8s, with no chain
ruleset: themes
chance: never
map: Ha.b
actors:
  H: {is: fighter, theme: armed, equip: [hammer]}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack b
    refused: out of reach
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 910}, tick: 1800}
---
name: A critical hit deals ×1.5
ruleset: themes
chance: always
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [sword]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 973}}
---
name: The dagger's 25 points, the base 5% and Dexterity 140 make a critical hit certain
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [dagger], stats: {dexterity: 139}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 990}}
  - set: {H: {dexterity: 140}}
  - H: attack a
  - expect: {a: {hp: 975}}
---
name: The sword raises all four attributes by 10%, in combat only, and refills no pool
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [sword], stats: {strength: 50, dexterity: 20, focus: 0, endurance: 10}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {strength: 50, max_hp: 110}}
  - H: attack a
  - expect: {a: {hp: 963}, H: {strength: 55, dexterity: 22, endurance: 11, max_hp: 111, hp: 110}} # 18 × 2.1
  - set: {H: {focus: 30}}
  - expect: {H: {focus: 33}}
  - advance: 10s
  - expect: {H: {strength: 50, focus: 30}}
---
name: The axe ignores half of armour, and not while it is stowed
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [axe, sword]}
  a: {is: dummy, stats: {max_hp: 1000, armor: 10}}
steps:
  - H: attack a
  - expect: {a: {hp: 975}} # 30 - 5
  - H: swap
  - H: attack a
  - expect: {a: {hp: 967}} # 18 - 10
---
name: The spear reaches two cells
ruleset: themes
chance: never
map: H.a
actors:
  H: {is: fighter, theme: armed, equip: [spear]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 982}}
---
name: The spear strikes a foe that steps into reach, at no cost in time, once a fight
ruleset: themes
chance: never
map: H...a
actors:
  H: {is: fighter, theme: armed, equip: [spear]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - a: move west
  - expect: {a: {hp: 1000}}
  - a: move west
  - expect: {a: {hp: 982}, H: {next_turn: 500}}
  - a: move east
  - a: move west
  - expect: {a: {hp: 982}}
  - a: move east
  - advance: 10s
  - a: move west
  - expect: {a: {hp: 964}}
---
name: The spear's first strike counts each foe, and spares friends and those already in reach
ruleset: themes
chance: never
map: |
  H..a
  ..c.
  ...b
  F...
actors:
  H: {is: fighter, theme: armed, equip: [spear]}
  F: {is: dummy, team: player}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
  c: {is: dummy, stats: {max_hp: 1000}}
steps:
  - a: move west
  - b: move west
  - c: move west
  - F: move north
  - expect: {a: {hp: 982}, b: {hp: 982}, c: {hp: 1000}, F: {hp: 100}}
---
name: The hammer stuns for 1s when its roll comes up
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [hammer]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {lacks: stunned}}
  - rolls: {stun: [true]}
  - H: attack a
  - expect: {a: {has: stunned, next_turn: 2800}, H: {concussion: {params: {chance: 20%}}}}
---
name: First strike, given straight to an actor, goes by the reach of the weapon in hand
ruleset: themes
chance: never
map: H..a
actors:
  H: {is: fighter, theme: armed, abilities: [first_strike], equip: [{is: spear, abilities: []}]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - a: move west
  - expect: {a: {hp: 982}}
