name: A foe at the side adds 1 to attack
ruleset: melee
dice: max
map: |
  b.
  Ha
actors:
  H: fighter
  a: {is: dummy, equip: [dagger]}
  b: dummy
steps:
  - a: attack H
  - expect: {H: {hp: 25}} # 1d5
  - set: {H: {evasion: 1}}
  - a: attack H
  - expect: {H: {hp: 25}}
---
name: Each of the three cells behind adds 2
ruleset: melee
dice: max
map: |
  b..
  bHa
  b..
actors:
  H: {is: fighter, stats: {evasion: 5}}
  a: {is: dummy, equip: [dagger]}
  b: dummy
steps:
  - a: attack H
  - expect: {H: {hp: 25}} # 6 against 5
  - set: {H: {evasion: 6}}
  - a: attack H
  - expect: {H: {hp: 25}}
---
name: Behind is measured from a diagonal attacker, and a full ring adds 10
ruleset: melee
dice: max
map: |
  bbb
  bHb
  bba
actors:
  H: {is: fighter, stats: {evasion: 9}}
  a: {is: dummy, equip: [dagger]}
  b: dummy
steps:
  - a: attack H
  - expect: {H: {hp: 25}} # 3 × 2 + 4 × 1 against 9
  - set: {H: {evasion: 10}}
  - a: attack H
  - expect: {H: {hp: 25}}
---
name: The target's friends, distant foes and foes behind a corner add nothing
ruleset: melee
dice: max
map: |
  b#..
  FHab
actors:
  H: fighter
  F: fighter
  a: {is: dummy, equip: [dagger]}
  b: dummy
steps:
  - a: attack H
  - expect: {H: {hp: 30}}
---
name: The player's team gains it too
ruleset: melee
dice: max
map: HaF
actors:
  H: {is: fighter, equip: [longsword]}
  a: dummy
  F: fighter
steps:
  - H: attack a
  - expect: {a: {hp: 20}}
---
name: An excepted team gains nothing
ruleset: {is: melee, rules: [{is: surrounding, except: [player]}]}
dice: max
map: HaF
actors:
  H: {is: fighter, equip: [longsword]}
  a: dummy
  F: fighter
steps:
  - H: attack a
  - expect: {a: {hp: 30}}
