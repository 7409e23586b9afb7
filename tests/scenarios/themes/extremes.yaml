name: With every attribute at 100, Unarmed still takes time and damage
ruleset: themes
with: {fists.damage: 10}
chance: never
map: .Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {strength: 100, dexterity: 100, focus: 100, endurance: 100}}
  a: {is: dummy, stats: {max_hp: 9999999}}
steps:
  - H: attack a
  - a: attack H
  - expect: {H: {next_turn: 333, hp: 190}} # 0.5s / 1.5
  - H: move west
  - expect: {H: {next_turn: 666}}
---
name: With every attribute at 100, Armed still takes time and damage
ruleset: themes
with: {fists.damage: 10}
chance: never
map: .Ha
actors:
  H: {is: fighter, theme: armed, equip: [dagger], stats: {strength: 100, dexterity: 100, focus: 100, endurance: 100}}
  a: {is: dummy, stats: {max_hp: 9999999}}
steps:
  - H: attack a
  - a: attack H
  - expect: {H: {next_turn: 333, hp: 194}} # 0.5s / 1.5
  - H: move west
  - expect: {H: {next_turn: 666}}
---
name: With every attribute at 100, Ranged still takes time and damage
ruleset: themes
with: {fists.damage: 10}
chance: never
map: .Ha
actors:
  H: {is: fighter, theme: ranged, stats: {strength: 100, dexterity: 100, focus: 100, endurance: 100}}
  a: {is: dummy, stats: {max_hp: 9999999}}
steps:
  - H: attack a
  - a: attack H
  - expect: {H: {next_turn: 700, hp: 190}} # 0.2s + 1s / 2
  - H: move west
  - expect: {H: {next_turn: 1033}}
---
name: With every attribute at 100, Energy still takes time and damage
ruleset: themes
with: {fists.damage: 10}
chance: never
map: .Ha
actors:
  H: {is: fighter, theme: energy, stats: {strength: 100, dexterity: 100, focus: 100, endurance: 100}}
  a: {is: dummy, stats: {max_hp: 9999999}}
steps:
  - H: attack a
  - a: attack H
  - expect: {H: {next_turn: 333, hp: 190}} # 0.5s / 1.5
  - H: move west
  - expect: {H: {next_turn: 666}}
---
name: With every attribute at 9999, Unarmed still takes time and damage
ruleset: themes
with: {fists.damage: 10}
chance: never
map: .Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {strength: 9999, dexterity: 9999, focus: 9999, endurance: 9999}}
  a: {is: dummy, stats: {max_hp: 9999999}}
steps:
  - H: attack a
  - a: attack H
  - expect: {H: {next_turn: 10, hp: 10089}} # 0.5s / 50.995
  - H: move west
  - expect: {H: {next_turn: 20}}
---
name: With every attribute at 9999, Armed still takes time and damage
ruleset: themes
with: {fists.damage: 10}
chance: never
map: .Ha
actors:
  H: {is: fighter, theme: armed, equip: [dagger], stats: {strength: 9999, dexterity: 9999, focus: 9999, endurance: 9999}}
  a: {is: dummy, stats: {max_hp: 9999999}}
steps:
  - H: attack a
  - a: attack H
  - expect: {H: {next_turn: 10, hp: 10093}} # 0.5s / 50.995
  - H: move west
  - expect: {H: {next_turn: 20}}
---
name: With every attribute at 9999, Ranged still takes time and damage
ruleset: themes
with: {fists.damage: 10}
chance: never
map: .Ha
actors:
  H: {is: fighter, theme: ranged, stats: {strength: 9999, dexterity: 9999, focus: 9999, endurance: 9999}}
  a: {is: dummy, stats: {max_hp: 9999999}}
steps:
  - H: attack a
  - a: attack H
  - expect: {H: {next_turn: 210, hp: 10089}} # 0.2s + 1s / 100.99
  - H: move west
  - expect: {H: {next_turn: 220}}
---
name: With every attribute at 9999, Energy still takes time and damage
ruleset: themes
with: {fists.damage: 10}
chance: never
map: .Ha
actors:
  H: {is: fighter, theme: energy, stats: {strength: 9999, dexterity: 9999, focus: 9999, endurance: 9999}}
  a: {is: dummy, stats: {max_hp: 9999999}}
steps:
  - H: attack a
  - a: attack H
  - expect: {H: {next_turn: 10, hp: 10089}} # 0.5s / 50.995
  - H: move west
  - expect: {H: {next_turn: 20}}
---
name: Attributes stop at 9999, and a negative one has no effect
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {strength: 20000, dexterity: -200}}
  a: {is: dummy, stats: {max_hp: 3000}}
steps:
  - H: attack a
  - expect: {H: {strength: 9999, next_turn: 500}, a: {hp: 991}} # 10 × 200.98
